<script lang="ts">
  import { listLibrary } from '$lib/platform/storage/library/database.ts';
  import type { Entry } from '$lib/platform/storage/library/entry.ts';
  import { ORDERS, matching } from '$lib/platform/storage/library/search.ts';
  import { titleOf } from '../library/commands.ts';
  import { t } from './text.ts';

  const MOST_LISTED = 50;

  let { picked = $bindable() }: { picked?: Entry } = $props();
  const listing = listLibrary().then(({ entries }) => entries.sort(ORDERS.newest));
  let query = $state('');
</script>

{#await listing then entries}
  {const found = $derived(matching(entries, query))}
  {#if entries.length}<input
      type="search"
      aria-label={t.search}
      placeholder={t.search}
      bind:value={query}
    />{/if}
  <div class="scrolls">
    {#each found.slice(0, MOST_LISTED) as entry (entry.id)}
      <button
        type="button"
        class="quiet"
        aria-pressed={entry.id === picked?.id}
        onclick={() => (picked = entry)}
      >
        {titleOf(entry)}
        {#if entry.chapters}<small class="muted">{t.count(entry.chapters.length)}</small>{/if}
      </button>
    {:else}
      <p class="muted">{entries.length ? t.noneFound : t.noneSaved}</p>
    {/each}
    {#if found.length > MOST_LISTED}<p class="muted">{t.more(found.length - MOST_LISTED)}</p>{/if}
  </div>
{:catch}
  <p class="note warn" role="alert">{t.cannotRead}</p>
{/await}

<style>
  div {
    max-height: 11rem;
  }
  button {
    display: block;
    width: 100%;
    outline-offset: -3px;
    overflow-wrap: anywhere;
    text-align: left;
  }
</style>
