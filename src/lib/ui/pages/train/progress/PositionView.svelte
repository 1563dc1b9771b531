<script lang="ts">
  import { pairMove, type PairMove } from '$lib/engine/move.ts';
  import type { Snippet } from 'svelte';
  import { isChoked, legalPlacements } from '$lib/engine/movement.ts';
  import { placementIndex, type Placement } from '$lib/engine/pair.ts';
  import { playMove, startPosition, type Turn } from '$lib/engine/play.ts';
  import { sightOf } from '$lib/search/coach/sight.ts';
  import { linksKept } from '$lib/search/coach/trigger-map.ts';
  import type { Verdict } from '$lib/training/puzzles/verdict.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import { setupOf, type Chapter } from '$lib/study/study.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import Challenge from '$lib/ui/parts/puzzle/Challenge.svelte';
  import Interlude from '$lib/ui/parts/puzzle/Interlude.svelte';
  import { backTo } from '../paths.ts';
  import { t } from '../text.ts';

  /** A position from a review. Its goal's number is the chain that one placement must keep. */
  const {
    title,
    item,
    study,
    next,
    children
  }: {
    title: string;
    item: string;
    study: Chapter;
    next: { label: string; run: () => void };
    children: Snippet;
  } = $props();
  const map = new Query(search, 'triggerMap', () => sightOf(setupOf(study), startPosition(setupOf(study))));
  const links = $derived(study.goal?.n ?? 0);

  const isGood = (placement: Placement): boolean =>
    linksKept(map.answer!.outcomes[placementIndex(placement)]) >= links &&
    !isChoked(playMove(setupOf(study), startPosition(setupOf(study)), pairMove(placement)).after.field);
  const judge = ([turn]: readonly Turn[]): Verdict =>
    !turn ? 'playing' : isGood((turn.move as PairMove).placement) ? 'solved' : 'failed';
  const solution = (): Placement[] => legalPlacements(study.sides[0].field).filter(isGood).slice(0, 1);
</script>

{#if map.answer}
  <Challenge {title} {study} {next} custom={{ judge, solution }} item={{ kind: 'position', item }}>
    {#snippet heading()}<Brief {title} back={backTo('progress')}>
        <p><b>{t.position(links)}</b></p>
      </Brief>{/snippet}
    <div class="row"><button onclick={next.run}>{next.label}</button>{@render children()}</div>
  </Challenge>
{:else}
  <Interlude {title} back={backTo('progress')}>
    <SearchStatus search={map} /><button onclick={next.run}>{next.label}</button>{@render children()}
  </Interlude>
{/if}
