<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { Entry } from '$lib/platform/storage/library/entry.ts';
  import { ORDERS, matching, tagQuery, type Order } from '$lib/platform/storage/library/search.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import { words } from '$lib/ui/app/text.ts';
  import VirtualList from '$lib/ui/kit/VirtualList.svelte';
  import { rename } from '$lib/ui/parts/library/commands.ts';
  import NamingDialog from '$lib/ui/parts/library/NamingDialog.svelte';
  import { t } from '$lib/ui/parts/library/text.ts';
  import EntryRow from './EntryRow.svelte';
  import { withMainChains } from './summary.ts';

  let {
    entries,
    query = $bindable(),
    order = $bindable()
  }: { entries: Entry[]; query: string; order: Order } = $props();
  let renamed: { id: Entry['id']; under: string } | undefined = $state.raw();
  let renaming: Entry | undefined = $state.raw();
  let searchBox: HTMLInputElement;

  // Rows in view find their own chain. Only a search or an order by chain needs them all.
  let completed = $derived(entries);
  const needsChains = $derived(order === 'links' || order === 'score' || /[\d０-９]/.test(query));
  $effect(() => {
    if (needsChains)
      void withMainChains(entries, getAbortSignal()).then((all) => (completed = all ?? completed));
  });

  const sorted = $derived(completed.toSorted(ORDERS[order]));
  /** A study that was just renamed stays in view, even if it no longer matches, until the search changes. */
  const followed = $derived(renamed?.under === query + order ? renamed.id : undefined);
  const found = $derived(new Set(matching(sorted, query)));
  const shown = $derived(sorted.filter((entry) => found.has(entry) || entry.id === followed));
  const follow = $derived(shown.findIndex(({ id }) => id === followed));

  export const focusSearch = (): void => searchBox.focus();

  async function submit(title: string, tags: string[]): Promise<void> {
    if (!renaming) return;
    renamed = { id: renaming.id, under: query + order };
    await rename(renaming, title, tags);
    renaming = undefined;
  }
</script>

<div class="row">
  <input
    class="grow"
    type="search"
    aria-label={t.search}
    placeholder={t.search}
    bind:value={query}
    bind:this={searchBox}
  />
  <select aria-label={t.sort} bind:value={order}>
    {#each Object.keys(ORDERS) as Order[] as name (name)}
      <option value={name}>{t.orders[name]}</option>
    {/each}
  </select>
  <span class="muted" role="status">{t.count(shown.length)}</span>
</div>
{#if shown.length}
  {#key query + order}
    <VirtualList items={shown} rowHeight={120} follow={follow < 0 ? undefined : follow} label={t.library}>
      {#snippet row(entry)}
        <EntryRow {entry} onrename={() => (renaming = entry)} ontag={(tag) => (query = tagQuery(tag))} />
      {/snippet}
    </VirtualList>
  {/key}
{:else}
  <div class="card stack empty">
    <p>{entries.length ? t.noMatch : t.empty}</p>
    {#if !entries.length}<a class="button primary" href={pagePath('editor')}>{t.toEditor}</a>{/if}
  </div>
{/if}
{#if renaming}
  <NamingDialog
    heading={t.rename}
    title={renaming.title}
    tags={renaming.tags}
    onsubmit={submit}
    onclose={() => (renaming = undefined)}
  >
    <button class="primary">{words.save}</button>
  </NamingDialog>
{/if}

<style>
  /* On a phone the search box needs the room, and the count is left to screen readers. */
  @media (max-width: 479px) {
    [role='status'] {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
