<script lang="ts">
  import Hint from '@lucide/svelte/icons/lightbulb';
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { coloursOf, isPair, type Placement } from '$lib/engine/pair.ts';
  import type { Turn } from '$lib/engine/play.ts';
  import { BUTTONS } from '$lib/game/input.ts';
  import { stopwatch } from '$lib/platform/storage/progress.svelte.ts';
  import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import type { Study } from '$lib/study/study.ts';
  import { ROOT } from '$lib/study/tree.ts';
  import { puzzleId } from '$lib/training/puzzles/puzzle-id.ts';
  import { puzzleVerdict } from '$lib/training/puzzles/verdict.ts';
  import HintGhosts from '../coach/HintGhosts.svelte';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import ActionButton from '../play/ActionButton.svelte';
  import BoardBanner from '../play/BoardBanner.svelte';
  import { playServices } from '../play/services.ts';
  import { t as playText } from '../play/text.ts';
  import { Exercise, type Judge } from '$lib/state/training/exercise.svelte.ts';
  import ExerciseBench from './ExerciseBench.svelte';
  import { shortfallText } from './goal-text.ts';
  import { HintLadder } from '$lib/state/training/hint-ladder.svelte.ts';
  import PairList from './PairList.svelte';
  import { t } from './text.ts';

  /** The study is read once: key this component on it. */
  interface Props {
    title: string;
    study: Study;
    /** In place of the study's goal and the solver. */
    own?: { judge: Judge; solution: () => Placement[] | undefined };
    /** Hears the first failure and the first success. Showing the solution is a failure, and no success follows it. */
    onresult?: (result: { ok: boolean; seconds: number }) => void;
    /** The player has met the goal by their own hand, with or without hints. */
    onsolved?: () => void;
    /** Hears the moves played so far, once their chains are over. */
    onturns?: (turns: readonly Turn[]) => void;
    /** The solver has proved that there is no solution. */
    onunsolvable?: () => void;
    next?: { label: string; run: () => void };
    heading: Snippet;
    children?: Snippet<[ChainPlayer]>;
  }
  const { title, study, own, onresult, onsolved, onturns, onunsolvable, next, heading, children }: Props =
    $props();

  const seconds = stopwatch();
  const id = untrack(() => puzzleId(study));
  // A solution that was shown stays known through a reload, until the player leaves the puzzle.
  let seen = $state(readStored('shown', 'sessionStorage') === id);
  onDestroy(() => seen && writeStored('shown', null, 'sessionStorage'));
  const reported = new Set<boolean>();
  const ladder: HintLadder = untrack(
    () => new HintLadder(study, () => exercise.session, playServices.search, own?.solution)
  );
  const takeOver = (): void => void (ladder.showing = false);
  const exercise = untrack(
    () =>
      new Exercise(
        study,
        playServices,
        own?.judge ?? ((turns) => puzzleVerdict(study, study.goal!, turns)),
        report,
        {
          ...Object.fromEntries([...BUTTONS, 'undo', 'retry'].map((action) => [action, takeOver])),
          hint,
          deal: () => next?.run()
        }
      )
  );
  const { session, controller } = exercise;
  const { outcome } = $derived(exercise);
  const { trigger, solution } = $derived(ladder);
  const first = $derived(ladder.level > 1 ? solution?.[0] : undefined);
  const firstColours = $derived(
    coloursOf(study.queue.find(isPair)!).map((colour) => words.cells[colour]) as [string, string]
  );
  const glow = $derived(trigger?.cells.filter((index) => session.position.field[index] === trigger.colour));

  $effect(() => {
    if (session.atRest) onturns?.(session.turns);
  });

  $effect(() => {
    if (ladder.solver.answer?.length === 0) untrack(() => onunsolvable?.());
  });

  function hint(): void {
    ladder.climb();
    if (!ladder.gaveAway || reported.has(true)) return;
    seen = true;
    writeStored('shown', id, 'sessionStorage');
    report(false);
  }

  function report(solved: boolean): void {
    const ok = solved && !seen;
    if (!reported.has(ok) && !reported.has(true)) onresult?.({ ok, seconds: seconds() });
    reported.add(ok);
    if (solved && !ladder.showing) onsolved?.();
  }
</script>

<ExerciseBench
  {title}
  {exercise}
  actions={['hint']}
  marks={{ glow: outcome === 'playing' ? glow : [] }}
  brief={heading}
>
  {#snippet pairs()}<PairList queue={study.queue} due={session.position.next} />{/snippet}
  {#snippet commands()}
    <ActionButton {controller} action="hint" icon={Hint} label={t.hintSteps[ladder.next]} />
  {/snippet}
  {#snippet drawing()}
    {#if first && session.node === ROOT && session.pair}
      <HintGhosts field={session.position.field} pair={session.pair} placement={first} />
    {/if}
  {/snippet}
  {#snippet banner()}
    {#if outcome === 'solved'}
      <BoardBanner title={ladder.showing ? t.shown : seen ? t.followed : t.solved} good>
        {#if seen && onresult}<span class="muted">{t.notCounted}</span>{/if}
        {#if next}<button
            class={{ primary: !ladder.showing }}
            {@attach (button) => button.focus({ preventScroll: true })}
            onclick={next.run}
          >
            {next.label}
          </button>{/if}
        <button onclick={() => controller.tap('retry')}>{playText.actions.retry}</button>
      </BoardBanner>
    {:else if outcome === 'failed'}
      <BoardBanner title={t.failed}>
        {#if !own}<span class="muted">
            {shortfallText(
              study.goal!,
              session.turns.map(({ chain }) => chain)
            )}
          </span>{/if}
        <button class="primary" onclick={() => controller.tap('retry')}>{playText.actions.retry}</button>
        {#if next}<button onclick={next.run}>{t.skip}</button>{/if}
      </BoardBanner>
    {/if}
  {/snippet}
  {#snippet remark()}
    <SearchStatus search={ladder.solver} onstop={() => (ladder.level = 0)} />
    {#if ladder.level && (solution || ladder.solver.answer)}
      <p class="note remark" role="status">
        {#if !solution}{t.unsolvable}{/if}
        {#if trigger && !first}{t.triggerIs(words.cells[trigger.colour], trigger.column)}{/if}
        {#if first}{t.firstIs(first.column, first.direction, ...firstColours)}{/if}
      </p>
    {/if}
  {/snippet}
  {@render children?.(session.player)}
</ExerciseBench>
