<script lang="ts">
  import Hidden from '@lucide/svelte/icons/eye-off';
  import Pause from '@lucide/svelte/icons/pause';
  import type { Snippet } from 'svelte';
  import { HEIGHT, WIDTH } from '$lib/board/geometry.ts';
  import { forBoth, type Seat } from '$lib/engine/seat.ts';
  import { BUTTONS, type Button } from '$lib/game/input.ts';
  import type { WatchRun } from '$lib/state/training/watch-run.svelte.ts';
  import type { WatchQuestion } from '$lib/training/drills/watch/round.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { focus } from '$lib/ui/kit/focus.ts';
  import { isSideways, touchScreen } from '$lib/ui/kit/screen.ts';
  import MatchBench from '$lib/ui/parts/match/MatchBench.svelte';
  import MatchBoards from '$lib/ui/parts/match/MatchBoards.svelte';
  import ActionButton from '$lib/ui/parts/play/ActionButton.svelte';
  import PadButtons from '$lib/ui/parts/play/PadButtons.svelte';
  import { keysOf, playKeyHelp } from '$lib/ui/parts/play/key-help.ts';
  import { t as puzzleText } from '$lib/ui/parts/puzzle/text.ts';
  import { t as trainText } from '../../text.ts';
  import { answerMarks } from './marks.ts';
  import { t } from './text.ts';
  import WatchBrief from './WatchBrief.svelte';
  import { choiceName } from './wording.ts';

  interface Props {
    run: WatchRun;
    question: WatchQuestion;
    back: { href: string; label: string };
    /** What follows the score. */
    next: { label: string; run: () => void };
    children?: Snippet;
  }
  const { run, question, back, next, children }: Props = $props();
  const { controller, phase, match, timeline, instant, moving } = $derived(run);
  const chapter = $derived({
    ...run.chapter,
    sides: forBoth((seat) => ({ ...run.chapter.sides[0], name: seat ? t.rival : t.you }))
  });
  const steering = $derived({ seat: 0 as const, pose: undefined, controller, pointAt: () => {} });
  const marks = $derived(
    phase === 'answered' ? answerMarks(match.sides[1].player.position.field, question) : undefined
  );
  let scored = $state(false);

  const onward = $derived.by(() => {
    if (scored) return next;
    if (run.isOver) return { label: t.toScore, run: () => (scored = true) };
    const label = phase === 'fresh' ? trainText.start : t.resume;
    return { label, run: () => run.go() };
  });
  const answerKeys = $derived(
    Object.fromEntries(question.choices.map((choice, nth) => [nth + 1, () => run.answer(choice)]))
  );

  const keys = (button: Button): string => keysOf(button).join(' / ');
  const EYE = 260;
</script>

{#snippet overlay(seat: Seat)}
  {#if seat && run.isHidden}
    <rect class="cover" width={WIDTH} height={HEIGHT} rx="20" />
    <g class="eye" transform="translate({(WIDTH - EYE) / 2} {(HEIGHT - EYE) / 2}) scale({EYE / 24})">
      <Hidden style="width: 24px; height: 24px" />
    </g>
  {/if}
{/snippet}

{#snippet between()}
  <div class="pause">
    <ActionButton {controller} action="pause" icon={Pause} disabled={!moving} />
  </div>
{/snippet}

<Page
  title={trainText.drills.watch}
  hasHeading
  midGame={phase !== 'fresh' && !run.isOver}
  hotkeys={{ ...answerKeys, Enter: onward.run }}
  keyHelp={[[['1–4'], t.answerKeys], ...playKeyHelp([...BUTTONS, 'pause'])]}
/>
<MatchBench>
  {#snippet brief()}<WatchBrief {run} {question} {back} {scored} />{/snippet}
  {#snippet boards()}
    <div class="fields">
      <MatchBoards
        playback={{ chapter, match, timeline, instant, moving }}
        {steering}
        marks={(seat) => (seat ? marks : undefined)}
        {overlay}
        {between}
      />
    </div>
  {/snippet}
  {#snippet controls()}
    {#if phase === 'watching'}
      <PadButtons atFoot {controller} labelled={!isSideways()} />
    {:else if phase === 'asking'}
      <div
        class="even ways choices"
        role="group"
        aria-label={t.questions[question.kind]}
        tabindex="-1"
        {@attach focus}
      >
        {#each question.choices as choice, nth (choice)}
          <button class="accent" disabled={!run.settled} onclick={() => run.answer(choice)}>
            <kbd aria-hidden="true">{nth + 1}</kbd>{choiceName(question, choice)}
          </button>
        {/each}
      </div>
    {:else}
      {#key scored}
        <div class="even ways">
          <button class="primary" onclick={onward.run} {@attach focus}>{onward.label}</button>
        </div>
      {/key}
    {/if}
  {/snippet}
  {#if phase !== 'asking' && phase !== 'answered'}<p class="muted">
      {touchScreen.current
        ? puzzleText.howToTouch
        : puzzleText.howToPlay(keys('left'), keys('right'), keys('turnRight'), keys('down'))}
    </p>{/if}
  {@render children?.()}
</MatchBench>

<style>
  .cover {
    fill: var(--raised);
  }
  .eye {
    color: var(--muted);
  }
  .pause {
    display: grid;
    margin: 0 4% 2.2rem;
  }
  .pause :global(button) {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 4px 0;
    font-size: max(12px, 0.86rem);
    letter-spacing: -0.03em;
    white-space: nowrap;
  }
  .choices {
    outline: none;
  }
  .choices button {
    min-width: 0;
    padding: 0 2px;
  }
  kbd {
    border-color: currentColor;
    background: none;
    font-size: 12px;
  }
  @media (max-width: 899px), (pointer: coarse) {
    kbd {
      display: none;
    }
  }
  /* Both fields are the same size here, since the opponent's is the one to be read. */
  @media (max-width: 899px) and (orientation: portrait) {
    .fields {
      --middle: 54px;
      max-width: calc(2 * (100cqh - 24px) * var(--aspect) + var(--middle));
      height: 100%;
      margin: auto;
      align-content: center;
    }
  }
</style>
