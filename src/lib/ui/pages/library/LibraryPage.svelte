<script lang="ts">
  import Import from '@lucide/svelte/icons/clipboard-paste';
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount } from 'svelte';
  import { chooseFile } from '$lib/platform/files.ts';
  import { listLibrary, watchLibrary } from '$lib/platform/library/database.ts';
  import type { Entry } from '$lib/platform/library/entry.ts';
  import { ORDERS, matching, type Order } from '$lib/platform/library/search.ts';
  import Lazy from '$lib/ui/parts/common/Lazy.svelte';
  import Page from '$lib/ui/parts/common/Page.svelte';
  import { pagePath } from '$lib/ui/parts/common/routes.ts';
  import { words } from '$lib/ui/parts/common/text.ts';
  import VirtualList from '$lib/ui/parts/common/VirtualList.svelte';
  import { backUp, downloadJson, restoreBackup, restoring } from '$lib/ui/parts/library/backing-up.svelte.ts';
  import { rename } from '$lib/ui/parts/library/commands.ts';
  import EntryRow from './EntryRow.svelte';
  import NamingDialog from '$lib/ui/parts/library/NamingDialog.svelte';
  import { t } from '$lib/ui/parts/library/text.ts';

  let library: Awaited<ReturnType<typeof listLibrary>> | undefined = $state.raw();
  let blocked = $state(false);
  let query = $state('');
  let order: Order = $state('newest');
  let renaming: Entry | undefined = $state.raw();
  let importing = $state(false);
  let searchBox: HTMLInputElement;

  const sorted = $derived(library?.entries.toSorted(ORDERS[order]) ?? []);
  const shown = $derived(matching(sorted, query));

  const load = (): void =>
    void listLibrary().then(
      (listed) => (library = listed),
      () => (blocked = true)
    );
  onMount(load);
  onMount(() => watchLibrary(load));
</script>

<Page title={t.library} hasHeading hotkeys={{ '/': () => searchBox.focus() }} keyHelp={[[['/'], t.search]]} />
<div class="library stack">
  <div class="row">
    <h1>{t.library}</h1>
    <span class="muted grow" role="status">{library ? t.count(shown.length) : ''}</span>
    <div class="row">
      <button onclick={() => (importing = true)}><Import />{words.import}</button>
      <button onclick={backUp}><Download />{t.backUp}</button>
      <button onclick={() => chooseFile(restoreBackup)}><Upload />{t.restore}</button>
    </div>
  </div>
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
      {#each Object.keys(ORDERS) as Order[] as name (name)}<option value={name}>
          {t.orders[name]}
        </option>{/each}
    </select>
  </div>
  {#if restoring.share !== undefined}<progress value={restoring.share} aria-label={t.restoring}
    ></progress>{/if}
  {#if library?.damaged.length}
    <p class="note warn setting">
      {t.damaged(library.damaged.length)}
      <button onclick={() => downloadJson(JSON.stringify(library?.damaged), 'damaged')}>
        {t.downloadDamaged}
      </button>
    </p>
  {/if}
  {#if blocked}
    <p class="note warn" role="alert">{t.cannotRead}</p>
  {:else if shown.length}
    {#key query + order}
      <VirtualList items={shown} rowHeight={120} label={t.library}>
        {#snippet row(entry)}<EntryRow
            {entry}
            onrename={() => (renaming = entry)}
            ontag={(tag) => (query = tag)}
          />{/snippet}
      </VirtualList>
    {/key}
  {:else if library}
    <div class="card stack empty">
      <p>{sorted.length ? t.noMatch : t.empty}</p>
      {#if !sorted.length}<a class="button primary" href={pagePath('editor')}>{t.toEditor}</a>{/if}
    </div>
  {/if}
  <small class="muted">{t.kept}</small>
</div>
{#if renaming}
  {const entry = $derived(renaming)}
  <NamingDialog
    heading={t.rename}
    title={entry.title}
    tags={entry.tags}
    onsubmit={(title, tags) => (rename(entry, title, tags), (renaming = undefined))}
    onclose={() => (renaming = undefined)}
  >
    <button class="primary">{words.save}</button>
  </NamingDialog>
{/if}
{#if importing}<Lazy
    load={() => import('$lib/ui/parts/share/ImportDialog.svelte')}
    props={{ onclose: () => (importing = false) }}
  />{/if}

<style>
  .library {
    max-width: 820px;
    height: calc(100dvh - var(--header));
    min-height: 420px;
    margin: auto;
    padding: 14px 10px 8px;
  }
  .grow {
    min-width: 6em;
  }
  .empty {
    align-items: center;
    padding: 48px 20px;
    text-align: center;
  }
</style>
