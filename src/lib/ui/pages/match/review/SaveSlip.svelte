<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark-plus';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import type { TurningPoint } from '$lib/search/review/round/turning-points.ts';
  import type { RoundReview } from '$lib/state/match/round-review.svelte.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import { scenarioId } from '$lib/training/scenarios/scenario-id.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { t } from './text.ts';

  const { review, point }: { review: RoundReview; point: TurningPoint } = $props();
  const maker = new Query(search, 'scenarioOfSlip', () => {
    const { chapter, timeline } = review.reviewed!;
    const { move, better } = point;
    const line = timeline.moves.map(({ node }) => node);
    return { chapter, line, seat: move.seat, frame: move.frame, better: better.placements };
  });
  const item = $derived(maker.answer && scenarioId(maker.answer));
  const isSaved = $derived(progress.remembered.some((attempt) => attempt.item === item));

  function save(): void {
    if (item) progress.record({ kind: 'scenario', item, ok: false, seconds: 0 });
  }
</script>

<!-- The scenario is looked for as the card opens, so that no button promises what cannot be had. -->
<div class="stack" role="status">
  {#if maker.error}
    <SearchStatus search={maker} />
  {:else if item && isSaved}
    <p class="note good">
      {t.saved}
      <a href="{pagePath('train')}?{new URLSearchParams({ scenario: item })}">{t.playSaved}</a>
    </p>
  {:else if item || maker.waiting}
    <button disabled={!item} onclick={save}><Bookmark />{t.save}</button>
  {:else}
    <small class="muted">{t.noScenario}</small>
  {/if}
</div>
