<script lang="ts" module>
  import type { Target } from '../notes/references.ts';
  import type { Retraced } from '$lib/training/tasks/retrace.ts';

  /** The reader's move that notes are about. */
  export interface InView {
    played: Retraced['played'];
    /** Its place in `played`, or -1 if the try has no move. */
    at: number;
    show: (at: number) => void;
    onpoint: (target?: Target) => void;
  }
</script>

<script lang="ts">
  import Noted from '@lucide/svelte/icons/message-square-text';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { rowsToShow, topOfPile } from '$lib/board/crop.ts';
  import { croppedAspect } from '$lib/board/geometry.ts';
  import { ROWS, rowOf } from '$lib/engine/field.ts';
  import { mainChain } from '$lib/reading/main-chain.ts';
  import { marksAt } from '$lib/study/marks.ts';
  import { ROOT, seatOf } from '$lib/study/tree.ts';
  import { START_VIEW, type View, type ViewedStudy } from '$lib/study/view.ts';
  import { isNoted, missesOf, movesOfTry, standingsOf, type TryAt } from '$lib/training/tasks/results.ts';
  import { retrace } from '$lib/training/tasks/retrace.ts';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import { spotOf } from '../notes/spot.ts';
  import StepBoard from './StepBoard.svelte';
  import TaskList from './TaskList.svelte';
  import { t } from './text.ts';
  import { askedText, effortText, failureText, taskName } from './wording.ts';

  interface Props {
    viewed: ViewedStudy;
    /** Hears of the move in view, at the start and whenever it changes. */
    onshow: (view: View) => void;
    notes: Snippet<[InView]>;
    /** The view was chosen by the player, so a small screen scrolls to it. */
    chosen?: boolean;
  }
  const { viewed, onshow, notes, chosen }: Props = $props();
  const { study } = $derived(viewed);
  const standings = $derived(standingsOf(study));
  const misses = $derived(missesOf(study));
  let detail: HTMLElement | undefined = $state();

  const firstTryOf = (number: number): TryAt =>
    misses.find((miss) => miss.number === number) ?? { number, nth: 0 };

  function tryInView({ chapter: number, node }: View): TryAt {
    const chapter = study.chapters[number];
    const through = (chapter.tries ?? []).map((_, nth) => movesOfTry(chapter, nth));
    const nth = through.findIndex((moves) => moves.at(-1)?.id === node);
    return nth < 0 ? firstTryOf(number) : { number, nth };
  }

  // svelte-ignore state_referenced_locally (The view only says where to begin.)
  let picked: TryAt & { at?: number } = $state.raw(tryInView(viewed.view));
  const standing = $derived(standings.find(({ number }) => number === picked.number) ?? standings[0]);
  const { number, chapter } = $derived(standing);
  const nth = $derived(number === picked.number ? picked.nth : 0);
  const tried = $derived(chapter.tries?.[nth]);
  const retraced = $derived(retrace(study, number, nth));
  const { start, played, answer, shared } = $derived(retraced);
  const count = $derived(Math.max(played.length, answer.length));
  /** A try that stopped on the right line is shown at the move that it did not find. */
  const stoppedAt = $derived(shared === played.length && shared < answer.length ? shared : played.length - 1);
  const at = $derived(Math.min(picked.at ?? stoppedAt, count - 1));
  const own = $derived(Math.min(at, played.length - 1));
  const node = $derived(played[own]?.node.id ?? ROOT);
  const differs = $derived(answer.length > 0 && (shared < answer.length || shared < played.length));
  const fieldAfter = (steps: typeof answer): typeof start => steps.at(-1)?.turn.after.field ?? start;

  const drawings = $derived(played[at] ? marksAt(chapter, node, 0, seatOf(played[at].node)) : []);
  let lit: readonly number[] | undefined = $derived(picked && undefined);
  const rows = $derived.by(() => {
    const fields = [start, ...[...played, ...answer].map(({ turn }) => turn.landing.field)];
    const marked = drawings.map((mark) => rowOf(Math.max(mark.index, 'to' in mark ? mark.to : 0)));
    const wanted = Math.max(0, ...marked, ...(lit ?? []).map(rowOf));
    return Math.min(ROWS, rowsToShow(Math.max(...fields.map(topOfPile)), wanted));
  });

  /** A scenario's judge is slow, so it is not asked again for each letter of a note. */
  const told = $derived.by(() => {
    void [number, nth];
    return untrack(() => ({ asked: askedText(retraced), failure: failureText(retraced) }));
  });
  const partedEarlier = $derived(tried?.outcome === 'missed' && answer.length && shared < played.length - 1);
  const nextMiss = $derived(
    misses.find((other) => other.number > number || (other.number === number && other.nth > nth))
  );

  $effect(() => onshow({ ...START_VIEW, chapter: number, node }));

  export function pick(to: TryAt): void {
    picked = to;
    // On a phone the fields lie under the list.
    detail?.scrollIntoView({ block: narrow.current ? 'start' : 'nearest' });
  }

  onMount(() => void (chosen && pick(picked)));

  function show(step: number): void {
    picked = { number, nth, at: step };
  }

  const centreOn =
    (step: number) =>
    (row: HTMLElement): void => {
      const button = row.children[step] as HTMLElement;
      row.scrollLeft = button.offsetLeft - (row.clientWidth - button.offsetWidth) / 2;
    };

  function onpoint(target?: Target): void {
    const { field } = played[at]?.turn.landing ?? { field: fieldAfter(played) };
    const fired = played[at]?.turn.chain;
    lit = spotOf(target, fired?.links.length ? fired : mainChain(field, chapter.rules).chain, 0)?.cells;
  }
</script>

<!-- A result with at least one task: its tasks and tries, and one try beside the answer. -->
<div class="sheet">
  <div class="card tasks">
    <TaskList {standings} current={number} onpick={(to) => pick(firstTryOf(to.number))}>
      {#snippet beneath(task)}
        {const tries = $derived(task.chapter.tries ?? [])}
        {#if tries.some(({ outcome }, order) => outcome !== 'solved' || isNoted(task.chapter, order))}
          <div class="row tries">
            {#each tries as { outcome }, order (order)}
              <button
                class={outcome}
                aria-pressed={task.number === number && order === nth}
                onclick={() => pick({ number: task.number, nth: order })}
              >
                <span class="unseen">{t.nthTry(order + 1)}:</span>
                {t.outcomes[outcome]}
                {#if isNoted(task.chapter, order)}<Noted /><span class="unseen">({t.noted})</span>{/if}
              </button>
            {/each}
          </div>
        {/if}
      {/snippet}
    </TaskList>
  </div>
  <section bind:this={detail} aria-label={taskName(standing)} style:--aspect={croppedAspect(rows)}>
    <div class="says" aria-live="polite">
      <h2 class="one-line">{taskName(standing)}</h2>
      <p class="muted">{told.asked}</p>
      <p data-testid="verdict">
        {#if tried}
          <b class={tried.outcome}>{t.nthTry(nth + 1)}: {t.outcomes[tried.outcome]}</b>
          <span class="muted">({effortText(tried)})</span>
          {told.failure}
          {partedEarlier ? t.parts(shared + 1) : ''}
        {:else}
          <b>{t.marks.untried}</b>
        {/if}
      </p>
    </div>
    <div class={['cabinet night', { both: differs }]}>
      <div class="even">
        <StepBoard
          name={t.played}
          step={played[at]}
          field={fieldAfter(played)}
          {rows}
          marks={{ drawings, ...(lit && { lit, glow: lit }) }}
          tone={tried?.outcome === 'missed' && at >= shared ? 'wrong' : undefined}
        />
        {#if differs}
          <StepBoard name={t.answer} step={answer[at]} field={fieldAfter(answer)} {rows} tone="right" />
        {/if}
      </div>
      {#if count > 1}
        <div class="moves" role="group" aria-label={t.moves} {@attach centreOn(at)}>
          {#each { length: count }, step (step)}
            <button aria-label={t.move(step + 1)} aria-pressed={step === at} onclick={() => show(step)}>
              {step + 1}{#if played[step]?.node.note}<Noted />{/if}
            </button>
          {/each}
        </div>
      {/if}
    </div>
    <div class="card stack notes">
      {@render notes({ played, at: own, show, onpoint })}
      {#if nextMiss}<button onclick={() => pick(nextMiss)}>{t.nextMiss}</button>{/if}
    </div>
  </section>
</div>

<style>
  .sheet,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 8px 16px;
  }
  section {
    --room: 100svh - 340px;
    scroll-margin: 6px;
  }
  .tasks {
    padding: 4px;
  }
  .tries {
    gap: 4px;
    padding: 0 6px 6px 48px;
  }
  .tries button {
    position: relative;
    min-height: 32px;
    font-size: 0.9rem;
  }
  .missed,
  .gaveUp {
    color: var(--danger);
  }
  .solved {
    color: var(--good);
  }
  .cabinet {
    justify-self: center;
    width: min(100%, var(--boards, 1) * max(140px, (var(--room)) * var(--aspect)));
    padding: 4px;
    border-radius: var(--radius);
    background: var(--cabinet);
  }
  .both {
    --boards: 2;
  }
  .moves {
    position: relative;
    display: flex;
    gap: 4px;
    padding: 4px 2px 2px;
    overflow-x: auto;
  }
  /* Centred while they fit, with none out of reach when they do not. */
  .moves > :first-child {
    margin-left: auto;
  }
  .moves > :last-child {
    margin-right: auto;
  }
  .moves button {
    flex: none;
  }
  @media (min-width: 600px) and (max-width: 999px) and (max-height: 500px) {
    section {
      --room: 100svh - 100px;
      grid-template: 'fields says' auto 'fields notes' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }
    .cabinet {
      grid-area: fields;
    }
  }
  @media (min-width: 600px) and (min-height: 501px) {
    .sheet {
      grid-template-columns: minmax(0, 15rem) minmax(0, 1fr);
    }
  }
  @media (min-width: 1000px) {
    .sheet {
      grid-template-columns: 19rem minmax(0, 1fr);
    }
    .tasks {
      position: relative;
      max-height: calc(100svh - 140px);
      overflow-y: auto;
    }
    section {
      --room: 100svh - 330px;
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
    .says {
      grid-column: span 2;
    }
  }
</style>
