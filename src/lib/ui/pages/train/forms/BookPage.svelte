<script lang="ts">
  import { Query } from '$lib/state/query.svelte.ts';
  import { OPENINGS, type Opening } from '$lib/engine/openings.ts';
  import { bookLines, examplePairs } from '$lib/training/forms/openings.ts';
  import Page from '$lib/ui/app/Page.svelte';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import PairIcon from '$lib/ui/parts/play/PairIcon.svelte';
  import Brief from '$lib/ui/parts/puzzle/Brief.svelte';
  import { backTo, trainPath } from '../paths.ts';
  import Diagram from '$lib/ui/parts/figures/Diagram.svelte';
  import { t } from './text.ts';

  const book = OPENINGS.map((opening) => ({ opening, lines: bookLines(opening) }));
  let chosen: { opening: Opening; line: number } | undefined = $state();
  const replies = new Query(
    search,
    'thirdMoves',
    () => chosen && { field: bookLines(chosen.opening)[chosen.line][1].field }
  );
</script>

<Page title={t.book} hasHeading />
<div class="book stack">
  <Brief title={t.book} back={backTo('openings')}><p>{t.bookHelp}</p></Brief>
  <div class="openings">
    {#each book as { opening, lines } (opening)}
      <section class="card stack">
        <div class="row">
          <h2>{opening}</h2>
          {#each examplePairs(opening) as pair, nth (nth)}<PairIcon {pair} size="20px" upright />{/each}
          <span class="grow"></span>
          <a class="button" href={trainPath({ opening })}>{t.drillIt}</a>
        </div>
        {#each lines as diagrams, line (line)}
          {const shown = $derived(chosen?.opening === opening && chosen.line === line)}
          <div class="row">
            {#each diagrams as { field, halves }, move (move)}
              <Diagram {field} {halves} label={t.move(move + 1)} />
            {/each}
            {#if opening === 'AAAA'}
              <b>{t.allClear}</b>
            {:else}
              <button aria-expanded={shown} onclick={() => (chosen = shown ? undefined : { opening, line })}>
                {t.third}
              </button>
            {/if}
          </div>
          {#if shown}
            <p class="muted">{t.thirdHelp}</p>
            <SearchStatus search={replies} />
            <div class="row">
              {#each replies.answer ?? [] as { field, halves }, nth (nth)}
                <Diagram {field} {halves} label={t.move(3)} />
              {/each}
            </div>
          {/if}
        {/each}
      </section>
    {/each}
  </div>
</div>

<style>
  .book {
    max-width: 1060px;
    margin: auto;
    padding: 12px 8px;
  }
  .openings {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr));
    align-items: start;
    gap: 8px;
  }
</style>
