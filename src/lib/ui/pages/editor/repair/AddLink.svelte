<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import Puyo from '$lib/board/Puyo.svelte';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { CELL_COUNT, COLUMNS, columnOf, heightOf } from '$lib/engine/field.ts';
  import { settle } from '$lib/engine/gravity.ts';
  import type { Offer } from '$lib/search/repair/add-link.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import Diagram from '$lib/ui/parts/figures/Diagram.svelte';
  import { stacked } from '$lib/ui/kit/screen.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { chainQuestion } from './chain-question.ts';
  import { t } from './doctor-text.ts';

  const { editor, onmark }: { editor: Editor; onmark: (marks: Marks | undefined) => void } = $props();
  const query = new Query(search, 'addLink', () => chainQuestion(editor));
  const offers = $derived(query.answer ?? []);
  let shown: Offer | undefined = $derived(offers[0]);

  /** The ghosts lie on top of any floating puyos, which the board still shows. */
  function marksOf({ added }: Offer): Marks {
    const { field } = settle(editor.start);
    const lift = (column: number): number => heightOf(editor.start, column) - heightOf(field, column);
    const ghosts = added
      .map(({ index, cell }) => ({ index: index + COLUMNS * lift(columnOf(index)), cell }))
      .filter(({ index }) => index < CELL_COUNT);
    return { ghosts, glow: ghosts.map(({ index }) => index) };
  }
  $effect(() => onmark(shown && !editor.player.step ? marksOf(shown) : undefined));
  onDestroy(() => onmark(undefined));

  function apply({ field, trigger }: Offer): void {
    editor.setField(field);
    if (trigger) editor.pickTrigger(trigger);
  }
</script>

<SearchStatus search={query} />
{#if offers.length}
  <ul class="plain" aria-label={t.addLink}>
    {#each offers as offer (offer)}
      <li>
        <button
          class={{ shown: offer === shown }}
          onpointermove={() => (shown = offer)}
          onfocus={() => (shown = offer)}
          onclick={() => apply(offer)}
        >
          <!-- On an upright phone the field has scrolled away, so each offer shows its own. -->
          {#if stacked.current}
            <span aria-hidden="true"><Diagram field={offer.field} halves={offer.added} label="" /></span>
          {:else}
            <span class="picture"><Thumbnail cells={offer.field.join('')} /></span>
          {/if}
          <span>
            <b>{t.offer(t.ends[offer.end], offer.added.length)}</b>
            <span class="added">
              {#each offer.added as { index, cell } (index)}<Puyo {cell} size="20px" />{/each}
            </span>
            {t.gives(offer.links, offer.score)}
          </span>
        </button>
      </li>
    {/each}
  </ul>
  {#if !editor.trigger}<p class="muted">{t.tailOnly}</p>{/if}
{:else if query.answer}
  <p class="muted">{editor.chain.links.length ? t.noOffers : t.noChain}</p>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 6px;
  }
  button {
    justify-content: start;
    gap: 8px;
    width: 100%;
    height: 100%;
    padding: 6px;
    font-size: 13px;
    text-align: left;
    white-space: normal;
  }
  .shown {
    box-shadow: inset 0 0 0 2px var(--good);
  }
  .picture {
    display: flex;
    flex: none;
    height: 62px;
  }
  .added {
    display: flex;
    margin: 2px 0;
  }
  b {
    display: block;
  }
</style>
