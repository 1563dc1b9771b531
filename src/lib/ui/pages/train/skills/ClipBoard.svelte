<script lang="ts">
  import Previous from '@lucide/svelte/icons/chevron-left';
  import Again from '@lucide/svelte/icons/rotate-ccw';
  import { onDestroy, untrack } from 'svelte';
  import { aspectOf } from '$lib/board/geometry.ts';
  import { SEATS, forBoth } from '$lib/engine/seat.ts';
  import { matchAt } from '$lib/match/timeline.ts';
  import { Reel } from '$lib/state/training/reel.svelte.ts';
  import type { Clip } from '$lib/training/course/skills/clip.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import MatchBoards from '$lib/ui/parts/match/MatchBoards.svelte';
  import { playServices } from '$lib/ui/parts/play/services.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import { t as scenarioText } from '$lib/ui/parts/scenario/text.ts';
  import { inLanguage } from '../paths.ts';
  import { t } from '../text.ts';
  import { marksOf } from './marks.ts';

  interface Props {
    title: string;
    back: { href: string; label: string };
    clip: Clip;
    /** The clip's place among the lesson's steps. */
    at: number;
    count: number;
    onmove: (by: number) => void;
  }
  const { title, back, clip, at, count, onmove }: Props = $props();

  /** The fields stand still for a moment, while the sentence is read. */
  const FRAMES_TO_LOOK = 90;

  const reel = untrack(() => new Reel(clip.timeline, playServices));
  const { timeline, instant, moving } = $derived(reel);
  const match = $derived(matchAt(timeline, instant));
  const names = $derived([scenarioText.you, scenarioText.opponent]);
  const chapter = $derived({
    ...clip.chapter,
    sides: forBoth((seat) => ({ ...clip.chapter.sides[seat]!, name: names[seat] }))
  });
  const isOver = $derived(instant === clip.until);
  const marks = $derived(isOver ? forBoth((seat) => marksOf(clip, seat)) : undefined);

  function play(): void {
    reel.show(clip.timeline, clip.from);
    reel.play(clip.until, undefined, FRAMES_TO_LOOK, 1);
  }

  $effect.pre(() => void (clip && untrack(play)));
  onDestroy(() => reel.stop());
  for (const seat of SEATS) {
    const link = $derived(moving ? match.sides[seat].player.scenes[0]?.link : undefined);
    $effect(() => void (link && untrack(() => playServices.sounds.link(link.number))));
  }
</script>

<Page
  {title}
  hasHeading
  hotkeys={{ ArrowLeft: () => onmove(-1), ArrowRight: () => onmove(1), Enter: () => onmove(1) }}
  keyHelp={[
    [['←'], t.previous],
    [['→', 'Enter'], t.next]
  ]}
/>
<div class="lesson" style:--aspect={aspectOf(true)}>
  <div class="brief">
    <Brief {title} {back}>
      {#snippet aside()}
        <IconButton
          icon={Previous}
          label={t.previous}
          class="quiet"
          disabled={!at}
          onclick={() => onmove(-1)}
        />
        <span class="caption">{t.step(at + 1, count)}</span>
      {/snippet}
      <p>{inLanguage(clip.says)}</p>
    </Brief>
  </div>
  <div class="cabinet night">
    <div class={['fields', { alone: clip.alone }]}>
      <MatchBoards
        playback={{ chapter, match, timeline, instant, moving }}
        marks={(seat) => marks?.[seat]}
        alone={clip.alone}
      />
    </div>
  </div>
  <div class="controls even">
    <button disabled={clip.from === clip.until} onclick={play}><Again />{t.again}</button>
    <button class="primary" onclick={() => onmove(1)}>{t.next}</button>
  </div>
</div>

<style>
  .lesson {
    --gap: 12px;
    --inset: 8px;
    --middle: 6.5rem;
    --tall: calc(min(100dvh, 1080px) - var(--header) - 2 * var(--gap));
    --board: min((var(--tall) - 2 * var(--inset) - 2.3rem) * var(--aspect), 25vw);
    display: grid;
    grid-template:
      'cabinet brief' auto
      'cabinet controls' 1fr
      / calc(2 * var(--board) + var(--middle) + 2 * var(--inset)) minmax(0, 32rem);
    justify-content: center;
    align-items: start;
    gap: var(--gap) calc(1.5 * var(--gap));
    padding: var(--gap);
  }
  /* The buttons stay put from one sentence to the next. */
  .brief {
    display: grid;
    grid-area: brief;
    min-height: 11rem;
  }
  .cabinet {
    grid-area: cabinet;
    padding: var(--inset);
    border-radius: 24px;
    background: var(--cabinet);
  }
  .fields {
    width: calc(2 * var(--board) + var(--middle));
    margin: auto;
  }
  .alone {
    width: calc(var(--board) + var(--middle));
  }
  .controls {
    --control: 46px;
    grid-area: controls;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .lesson {
      --gap: 4px;
      --inset: 2px;
      --middle: 52px;
      --board: min((100svh - var(--header) - 32px) * var(--aspect), 21vw);
    }
    .cabinet {
      border-radius: 16px;
    }
  }
  @media (max-width: 899px) and (orientation: portrait) {
    .lesson {
      --fitting: clamp(120px, (100svh - var(--header) - 212px) * var(--aspect), 56vw);
      --board: min(var(--fitting), 50vw - 32px);
      grid-template: 'brief' auto 'cabinet' auto 'controls' auto / minmax(0, 1fr);
    }
    .brief {
      min-height: 120px;
    }
    .cabinet {
      display: grid;
      height: calc(var(--fitting) / var(--aspect) + 26px);
    }
    .alone {
      --board: var(--fitting);
    }
  }
</style>
