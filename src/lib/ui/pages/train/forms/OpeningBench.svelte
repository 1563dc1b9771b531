<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import type { Marks } from '$lib/board/marks.ts';
  import { EMPTY_FIELD } from '$lib/engine/field.ts';
  import { landPair } from '$lib/engine/landing.ts';
  import type { PairMove } from '$lib/engine/move.ts';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { OpeningDrill } from '$lib/state/training/opening-drill.svelte.ts';
  import { OPENINGS, type Opening } from '$lib/engine/openings.ts';
  import { OPENING_MOVES } from '$lib/training/forms/openings.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import Result from '$lib/ui/parts/play/Result.svelte';
  import { trainingServices } from '$lib/ui/parts/puzzle/services.ts';
  import { placementName } from '$lib/ui/parts/play/wording.ts';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import ExerciseBench from '$lib/ui/parts/puzzle/ExerciseBench.svelte';
  import { backTo, trainPath } from '../paths.ts';
  import { t as trainText } from '../text.ts';
  import Diagram from '$lib/ui/parts/figures/Diagram.svelte';
  import { t } from './text.ts';
  import { missText } from './wording.ts';

  const MOST_SHOWN = 6;
  /** The props are read once: key this component on them. */
  interface Props {
    opening: Opening;
    seed?: number;
    /** In place of other openings and other pairs. */
    onward?: { label: string; run: () => void };
    children?: Snippet;
  }
  const { opening, seed, onward, children }: Props = $props();
  const open = (next: Opening): void =>
    void goto(trainPath({ opening: next, seed: randomSeed() }), { replaceState: true });
  const deal = (): void => (onward ? onward.run() : open(opening));
  const drill = untrack(() => new OpeningDrill(opening, trainingServices, { seed, commands: { deal } }));
  const { session, controller, judging } = drill;
  const { miss } = $derived(drill);
  const moves = $derived(session.turns.length);
  const figures: [string, string][] = $derived([
    [t.moves, `${moves}/${OPENING_MOVES}`],
    [t.time, trainText.seconds(drill.seconds)]
  ]);
  const before = $derived(session.turns.at(-2)?.after.field ?? EMPTY_FIELD);

  const marks: Marks = $derived.by(() => {
    if (!miss) return {};
    const { pair, move } = session.turn!;
    return { glow: landPair(before, pair!, (move as PairMove).placement).halves.map(({ index }) => index) };
  });
</script>

<ExerciseBench title={t.opening(opening)} exercise={drill} actions={onward ? [] : ['deal']} {figures} {marks}>
  {#snippet brief()}
    <Brief title={t.opening(opening)} back={backTo('openings')}>
      <p>
        {opening === 'AAAA' ? t.allClearHelp : t.openingHelp}
        {#if moves && judging.answer && !miss}<b>{t.goodSoFar(moves)}</b>{/if}
      </p>
    </Brief>
  {/snippet}
  {#snippet result()}
    {#if drill.outcome === 'solved'}
      <Result title={drill.firstOk ? t.clean : t.mended} won>
        <span>{trainText.seconds(drill.seconds)}</span>
        {#if onward}<button class="primary" onclick={onward.run}>{onward.label}</button>{:else}
          <button
            class="primary"
            onclick={() => open(OPENINGS[(OPENINGS.indexOf(opening) + 1) % OPENINGS.length])}
          >
            {t.nextOpening}
          </button>
          <button onclick={() => open(opening)}>{t.again}</button>{/if}
      </Result>
    {:else if drill.outcome === 'failed' && miss}
      {const { wrong, better, why } = $derived(missText(miss))}
      <Result title={t.missed(miss.move + 1)}>
        <div class="miss">
          <p>{wrong} <strong>{better}</strong> {why}</p>
          <div class="stack">
            <Diagram
              {...landPair(before, session.turn!.pair!, miss.good[0])}
              label={placementName(miss.good[0])}
            />
            <button class="primary" onclick={() => controller.tap('undo')}>{t.tryAgain}</button>
          </div>
        </div>
      </Result>
    {/if}
  {/snippet}
  {#if judging.error}<SearchStatus search={judging} />{/if}
  {#if miss}
    <div class="card stack">
      <b>{t.goodMoves}</b>
      <div class="row">
        {#each miss.good.slice(0, MOST_SHOWN) as placement (placement)}
          <Diagram {...landPair(before, session.turn!.pair!, placement)} label={placementName(placement)} />
        {/each}
      </div>
    </div>
  {/if}
  {@render children?.()}
</ExerciseBench>

<style>
  .miss {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px;
  }
  strong {
    display: block;
  }
</style>
