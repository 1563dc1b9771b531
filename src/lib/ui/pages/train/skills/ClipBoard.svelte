<script lang="ts">
  import Again from '@lucide/svelte/icons/rotate-ccw';
  import { onDestroy, untrack } from 'svelte';
  import { forBoth } from '$lib/engine/seat.ts';
  import { matchAt } from '$lib/match/timeline.ts';
  import { soundLinksOf } from '$lib/state/play/link-sounds.svelte.ts';
  import { Reel } from '$lib/state/training/reel.svelte.ts';
  import type { SkillClip } from '$lib/training/course/skills/clip.ts';
  import MatchBench from '$lib/ui/parts/match/MatchBench.svelte';
  import MatchBoards from '$lib/ui/parts/match/MatchBoards.svelte';
  import { playServices } from '$lib/ui/parts/play/services.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import { t as scenarioText } from '$lib/ui/parts/scenario/text.ts';
  import LessonKeys from '../course/LessonKeys.svelte';
  import StepCounter from '../course/StepCounter.svelte';
  import { inLanguage } from '../paths.ts';
  import { t } from '../text.ts';
  import { marksOf } from './marks.ts';

  interface Props {
    title: string;
    back: { href: string; label: string };
    clip: SkillClip;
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
  soundLinksOf(() => (moving ? match : undefined), playServices.sounds);
</script>

<LessonKeys {title} {onmove} />
<MatchBench>
  {#snippet brief()}
    <div class="sentence">
      <Brief {title} {back}>
        {#snippet aside()}<StepCounter {at} {count} onback={() => onmove(-1)} />{/snippet}
        <p>{inLanguage(clip.says)}</p>
      </Brief>
    </div>
  {/snippet}
  {#snippet boards()}
    <div class={['fields', { alone: clip.alone }]}>
      <MatchBoards
        playback={{ chapter, match, timeline, instant, moving }}
        marks={(seat) => marks?.[seat]}
        alone={clip.alone}
      />
    </div>
  {/snippet}
  {#snippet controls()}
    <div class="even">
      <button disabled={clip.from === clip.until} onclick={play}><Again />{t.again}</button>
      <button class="primary" onclick={() => onmove(1)}>{t.next}</button>
    </div>
  {/snippet}
</MatchBench>

<style>
  /* The buttons stay put from one sentence to the next. */
  .sentence {
    display: grid;
    min-height: 11rem;
  }
  .fields {
    --count: 2;
    width: calc(var(--count) * var(--board) + var(--middle));
    margin: auto;
  }
  .alone {
    --count: 1;
  }
  .even {
    --control: 46px;
  }
  @media (max-width: 899px) and (orientation: portrait) {
    .sentence {
      min-height: 120px;
    }
    .fields {
      --middle: 52px;
      --board: min((100cqh - 24px) * var(--aspect), (100cqw - var(--middle)) / var(--count));
      height: 100%;
      align-content: center;
    }
  }
</style>
