<script lang="ts">
  import Import from '@lucide/svelte/icons/clipboard-paste';
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount, tick } from 'svelte';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import { chooseFile } from '$lib/platform/files.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { watchLibrary } from '$lib/platform/storage/store.ts';
  import { watchRecent } from '$lib/platform/storage/recent.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import Page from '$lib/ui/app/Page.svelte';
  import Tabs from '$lib/ui/kit/Tabs.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { autosave } from '$lib/ui/app/workspace.ts';
  import { backUp, downloadJson, restoreBackup, restoring } from '$lib/ui/parts/library/backing-up.svelte.ts';
  import { dateAndTime, t } from '$lib/ui/parts/library/text.ts';
  import BinShelf from './BinShelf.svelte';
  import { SHELVES, type Browsing } from './browsing.ts';
  import { readContents, type Contents } from './contents.ts';
  import FormShelf from './FormShelf.svelte';
  import RecentShelf from './RecentShelf.svelte';
  import SavedShelf from './SavedShelf.svelte';

  let { browsing = $bindable() }: { browsing: Browsing } = $props();

  let contents: Contents | undefined = $state.raw();
  let importing = $state(false);
  let savedShelf: SavedShelf | undefined = $state();
  let loads = 0;

  async function load(): Promise<void> {
    const turn = ++loads;
    const read = await readContents();
    if (turn !== loads) return;
    browsing.shelf ??= !read.saved.length && read.recent.length ? 'recent' : 'saved';
    const isFirstSaved = contents?.saved.length === 0 && read.saved.length > 0;
    if (isFirstSaved && browsing.shelf === 'recent') browsing.shelf = 'saved';
    contents = read;
  }

  async function search(): Promise<void> {
    browsing.shelf = 'saved';
    await tick();
    savedShelf?.focusSearch();
  }

  /** A button here acts once for a double click or a held key, since another row or page may take its place. */
  const isButton = ({ target }: Event): boolean => (target as Element).closest('button') !== null;

  onMount(() => {
    void autosave.flush();
    void load();
  });
  onMount(() => watchLibrary(load));
  onMount(() => watchRecent(load));
</script>

<Page title={t.library} hasHeading hotkeys={{ '/': search }} keyHelp={[[['/'], t.search]]} />
<div
  class="library stack"
  onclickcapture={(event) => isButton(event) && ignoreSecondClick(event)}
  onkeydowncapture={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
>
  <div class="row">
    <h1>{t.library}</h1>
    <div class="row">
      <button onclick={() => (importing = true)}><Import />{words.import}</button>
      <button onclick={backUp}><Download />{t.backUp}</button>
      <button onclick={() => chooseFile(restoreBackup)}><Upload />{t.restore}</button>
    </div>
  </div>
  {#if restoring.share !== undefined}
    <progress value={restoring.share} aria-label={t.restoring}></progress>
  {/if}
  {#if contents}
    {const held = $derived(contents)}
    {#if held.newer}<p class="note">{t.newer(held.newer)}</p>{/if}
    {#if held.damaged.length}
      <p class="note warn setting">
        {t.damaged(held.damaged.length)}
        <button onclick={() => downloadJson(JSON.stringify(held.damaged), 'damaged')}>
          {t.downloadDamaged}
        </button>
      </p>
    {/if}
    <FormShelf />
    <Tabs
      tabs={SHELVES}
      name={(name) => `${t.shelves[name]} (${figure(held[name].length)})`}
      bind:selected={() => browsing.shelf ?? 'saved', (shelf) => (browsing.shelf = shelf)}
    >
      {#snippet panel(name)}
        {#if held.closed[name]}<p class="note warn" role="alert">{t[held.closed[name]]}</p>{/if}
        {#if name === 'recent'}
          <RecentShelf records={held.recent} />
        {:else if name === 'saved' && !held.closed.saved}
          <SavedShelf
            entries={held.saved}
            bind:query={browsing.query}
            bind:order={browsing.order}
            bind:this={savedShelf}
          />
        {:else if !held.closed[name]}
          <BinShelf items={held.bin} />
        {/if}
      {/snippet}
    </Tabs>
    <p class="muted safekeeping">
      {t.kept}
      {held.persistent ? t.persistent : t.notPersistent}
      {held.backedUp ? t.lastBackup(dateAndTime(held.backedUp)) : t.noBackup}
    </p>
  {/if}
</div>
{#if importing}
  <Lazy
    load={() => import('$lib/ui/parts/share/ImportDialog.svelte')}
    props={{ onclose: () => (importing = false) }}
  />
{/if}

<style>
  .library {
    max-width: 820px;
    height: calc(100dvh - var(--header));
    min-height: 420px;
    margin: auto;
    padding: 14px 10px 8px;
  }
  .library:has(:global(details[open])) {
    min-height: 596px;
  }
  h1 {
    margin-right: auto;
  }
  .library > :global(.tabs.card) {
    flex: 1;
    border: 0;
    background: none;
  }
  .library :global(.tabs [role='tabpanel']) {
    padding: 10px 2px 0;
  }
  .library :global(.empty) {
    align-items: center;
    padding: 40px 20px;
    text-align: center;
  }
  .safekeeping {
    font-size: 0.86rem;
  }
</style>
