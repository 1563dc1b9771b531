<script lang="ts">
  import Hint from '@lucide/svelte/icons/lightbulb';
  import { untrack, type ComponentProps, type Snippet } from 'svelte';
  import { coloursOf, isPair } from '$lib/engine/pair.ts';
  import type { ChainPlayer } from '$lib/state/play/chain-player.svelte.ts';
  import type { Session } from '$lib/state/play/session.svelte.ts';
  import { PuzzleRun, type PuzzleOptions } from '$lib/state/training/puzzle-run.svelte.ts';
  import { ROOT } from '$lib/study/tree.ts';
  import { focus } from '$lib/ui/kit/focus.ts';
  import HintGhosts from '../coach/HintGhosts.svelte';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import ActionButton from '../play/ActionButton.svelte';
  import Result from '../play/Result.svelte';
  import { t as playText } from '../play/text.ts';
  import ExerciseBench from './ExerciseBench.svelte';
  import { shortfallText } from './goal-text.ts';
  import PairList from './PairList.svelte';
  import { trainingServices } from './services.ts';
  import { t } from './text.ts';
  import { goalOf } from '$lib/study/task.ts';

  /** The options are read once: key this component on them. */
  interface Props extends PuzzleOptions, Pick<ComponentProps<typeof ExerciseBench>, 'cropped' | 'score'> {
    title: string;
    next?: { label: string; run: () => void };
    heading: Snippet<[Session]>;
    /** Is told whether the try is over, when the result has its own way on. */
    children?: Snippet<[isOver: boolean, player: ChainPlayer]>;
  }
  const { title, next, heading, children, cropped, score, ...options }: Props = $props();
  const { chapter, item, custom } = untrack(() => options);
  const run = untrack(
    () => new PuzzleRun({ ...options, commands: { deal: () => next?.run() } }, trainingServices)
  );
  const { session, controller } = run;
  const { outcome, trigger, solution, shown } = $derived(run);
  const first = $derived(run.level > 1 ? solution?.[0] : undefined);
  const firstColours = $derived(
    coloursOf(chapter.sides[0].queue.find(isPair)!).map((colour) => words.cells[colour]) as [string, string]
  );
  const glow = $derived(trigger?.cells.filter((index) => session.position.field[index] === trigger.colour));
</script>

<ExerciseBench
  {title}
  exercise={run}
  {cropped}
  {score}
  actions={['hint']}
  marks={{ glow: outcome === 'playing' ? glow : [] }}
>
  {#snippet brief()}{@render heading(session)}{/snippet}
  {#snippet pairs()}<PairList queue={chapter.sides[0].queue} due={session.position.next} />{/snippet}
  {#snippet commands()}
    <ActionButton {controller} action="hint" icon={Hint} label={t.hintSteps[run.nextHint]} />
  {/snippet}
  {#snippet drawing()}
    {#if first && session.node === ROOT && session.pair}
      <HintGhosts field={session.position.field} pair={session.pair} placement={first} />
    {/if}
  {/snippet}
  {#snippet result()}
    {#if outcome === 'solved'}
      <Result title={run.showing ? t.shown : shown ? t.followed : t.solved} won={!shown}>
        {#if shown && item}<span class="muted">{t.notCounted}</span>{/if}
        {#if next}<button class={{ primary: !run.showing }} {@attach focus} onclick={next.run}>
            {next.label}
          </button>{/if}
        <button onclick={() => controller.tap('retry')}>{playText.actions.retry}</button>
      </Result>
    {:else if outcome === 'failed'}
      <Result title={t.failed}>
        {#if !custom}<span class="muted">
            {shortfallText(
              goalOf(chapter)!,
              session.turns.map(({ chain }) => chain)
            )}
          </span>{/if}
        <button class="primary" onclick={() => controller.tap('retry')}>{playText.actions.retry}</button>
        {#if next}<button onclick={next.run}>{t.skip}</button>{/if}
      </Result>
    {/if}
  {/snippet}
  {#snippet remark()}
    <SearchStatus search={run.solver} onstop={() => (run.level = 0)} />
    {#if run.level && (solution || run.solver.answer)}
      <p class="note remark" role="status">
        {#if !solution}{t.unsolvable}{/if}
        {#if trigger && !first}{t.triggerIs(words.cells[trigger.colour], trigger.column)}{/if}
        {#if first}{t.firstIs(first.column, first.direction, ...firstColours)}{/if}
      </p>
    {/if}
  {/snippet}
  {@render children?.(outcome !== 'playing', session.player)}
</ExerciseBench>
