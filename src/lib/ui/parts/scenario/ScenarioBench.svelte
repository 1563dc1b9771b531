<script lang="ts">
  import Hint from '@lucide/svelte/icons/lightbulb';
  import Pause from '@lucide/svelte/icons/pause';
  import Retry from '@lucide/svelte/icons/skip-back';
  import Undo from '@lucide/svelte/icons/step-back';
  import { untrack, type Snippet } from 'svelte';
  import { HEIGHT, WIDTH } from '$lib/board/geometry.ts';
  import { pairDue } from '$lib/engine/play.ts';
  import { forBoth, type Seat } from '$lib/engine/seat.ts';
  import type { ScenarioRun } from '$lib/state/training/scenario-run.svelte.ts';
  import type { Figure } from '$lib/training/scenarios/judge.ts';
  import { focus } from '$lib/ui/kit/focus.ts';
  import { isSideways } from '$lib/ui/kit/screen.ts';
  import HintGhosts from '../coach/HintGhosts.svelte';
  import MatchBench from '../match/MatchBench.svelte';
  import MatchBoards from '../match/MatchBoards.svelte';
  import ActionButton from '../play/ActionButton.svelte';
  import PadButtons from '../play/PadButtons.svelte';
  import { t as playText } from '../play/text.ts';
  import { pairName, placementName } from '../play/wording.ts';
  import Checklist from './Checklist.svelte';
  import { marksFor } from './marks.ts';
  import ScenarioBrief from './ScenarioBrief.svelte';
  import { t } from './text.ts';

  interface Props {
    run: ScenarioRun;
    title: string;
    back?: { href: string; label: string };
    /** Said before the aim. */
    says?: string;
    next?: { label: string; run: () => void };
    /** A win leads straight to `next`. */
    withoutRealTime?: boolean;
    /** Under the aim. */
    note?: Snippet;
    /** The cells of the player's field that the note points at. */
    lit?: readonly number[];
    /** Under the controls. */
    children?: Snippet;
  }
  const { run, title, back, says, next, withoutRealTime, note, lit, children }: Props = $props();
  const { scenario, controller, reel, phase, play, hint, pose, player } = $derived(run);
  const { position, setup } = $derived(player);
  const pair = $derived(pairDue(setup, position));
  const won = $derived(play.verdict === 'solved');
  const hasWay = $derived(scenario.task.solution.length > 0);
  const moving = $derived(reel.moving || phase === 'running');
  const isOver = $derived(phase === 'judged' || phase === 'way');
  const isInHand = $derived(!isOver && reel.instant >= scenario.task.from);
  const chapter = $derived({
    ...scenario,
    sides: forBoth((seat) => {
      const side = scenario.sides[seat]!;
      return { ...side, name: side.name ?? (seat === run.seat ? t.you : t.opponent) };
    })
  });

  const beganInRealTime = untrack(() => run.inRealTime);

  const OF_THE_SHOT_ITSELF: readonly Figure[] = ['fired', 'made', 'length'];
  let pointed: Figure | undefined = $state();
  // A chain's numbers would crowd a hint.
  $effect(() => void (hint && (pointed = undefined)));
  const marks = $derived.by(() => {
    if (moving) return undefined;
    if (pointed || phase !== 'judged') return marksFor(run.match, run.seat, pointed);
    const { figure } = play.checks.find(({ met }) => !met) ?? play.checks[0] ?? {};
    // The puyos of a chain that was fired are gone.
    return play.shot && OF_THE_SHOT_ITSELF.includes(figure)
      ? undefined
      : marksFor(run.match, run.seat, figure);
  });
</script>

{#snippet overlay(seat: Seat)}
  {#if seat === run.seat}
    {#if hint && pair}<HintGhosts field={position.field} {pair} placement={hint} />{/if}
    {#if phase === 'ready'}<text class="count" x={WIDTH / 2} y={HEIGHT * 0.4}>{run.count}</text>{/if}
  {/if}
{/snippet}

{#snippet between()}
  <div class="tools">
    {#if run.inRealTime}
      <ActionButton {controller} action="pause" icon={Pause} disabled={phase !== 'running'} />
    {:else}
      <ActionButton {controller} action="undo" icon={Undo} disabled={!play.moves.length} />
    {/if}
    <ActionButton
      {controller}
      action="retry"
      icon={Retry}
      disabled={!play.moves.length && phase === 'thinking'}
    />
    {#if hasWay}
      <ActionButton {controller} action="hint" icon={Hint} label={run.hintsWay ? t.showWay : undefined} />
    {/if}
  </div>
{/snippet}

{#snippet offer(label: string, onclick: () => void)}
  <button class="primary" {onclick} {@attach focus}>{label}</button>
{/snippet}

<MatchBench {children}>
  {#snippet brief()}
    <ScenarioBrief
      {run}
      {title}
      {back}
      {says}
      offersRealTime={!withoutRealTime && (run.hasWon || run.inRealTime || beganInRealTime)}
    >
      {@render note?.()}
      <Checklist {run} bind:pointed />
    </ScenarioBrief>
  {/snippet}
  {#snippet boards()}
    <MatchBoards
      playback={{
        chapter,
        moving,
        match: run.match,
        timeline: reel.timeline,
        instant: reel.instant
      }}
      steering={isInHand ? run : undefined}
      lead={run.seat}
      marks={(seat) => (lit && seat === run.seat ? { lit, glow: lit } : marks?.[seat])}
      {overlay}
      {between}
    />
  {/snippet}
  {#snippet controls()}
    {#if phase === 'paused'}
      <div class="even ways">
        {@render offer(reel.instant > scenario.task.from ? t.resume : t.start, () => run.resume())}
      </div>
    {:else if isOver}
      <div class="even ways">
        {#if won && !run.inRealTime && !withoutRealTime}
          {@render offer(t.tryRealTime, () => run.setRealTime(true))}
          {#if next}<button onclick={next.run}>{next.label}</button>{/if}
        {:else if won && next}
          {@render offer(next.label, next.run)}
        {:else}
          {@render offer(t.tryAgain, () => run.retry())}
          {#if next}<button onclick={next.run}>{next.label}</button>{/if}
        {/if}
      </div>
    {:else}
      <PadButtons atFoot {controller} labelled={!isSideways()} />
    {/if}
  {/snippet}
</MatchBench>
<p class="unseen" aria-live="polite">
  {#if phase === 'thinking' && pair && pose}
    {pairName(pair)}: {placementName(pose)}.
    {#if hint}{playText.actions.hint}: {placementName(hint)}{/if}
  {/if}
</p>

<style>
  .tools {
    display: grid;
    gap: 4px;
    margin: 0 4% 2.2rem;
  }
  .tools :global(button) {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 4px 0;
    font-size: max(12px, 0.86rem);
    line-height: 1.05;
    letter-spacing: -0.03em;
  }
  .count {
    fill: var(--go);
    stroke: var(--well);
    stroke-width: 24;
    paint-order: stroke;
    font-size: 260px;
    font-weight: 900;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .tools {
      margin-bottom: 2px;
    }
  }
  @media (max-width: 899px) and (orientation: portrait) {
    .tools {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 3px;
      margin: 0 2px 2px;
    }
    .tools :global(button) {
      height: 48px;
      padding: 0;
    }
  }
</style>
