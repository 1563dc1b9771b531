<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import Sprites from '$lib/board/Sprites.svelte';
  import { releaseFocusAfterPointer, runHotkey } from '$lib/platform/input/hotkeys.ts';
  import { language } from '$lib/platform/language/i18n.ts';
  import { settings } from '$lib/platform/storage/settings.svelte.ts';
  import { storageHealth } from '$lib/platform/storage/web-storage.svelte.ts';
  import { updates } from '$lib/platform/updates.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { notices } from '$lib/ui/app/notices.ts';
  import { pageInfo } from '$lib/ui/app/page-info.svelte.ts';
  import { noticeText } from '$lib/ui/app/notice-text.ts';
  import { autosave } from '$lib/ui/app/workspace.ts';
  import PasteTarget from '../share/PasteTarget.svelte';
  import Header from './Header.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import { t } from './text.ts';

  const { children }: { children: Snippet } = $props();
  let dialog: 'settings' | 'keys' | null = $state(null);
  const onclose = (): void => void (dialog = null);

  onMount(releaseFocusAfterPointer);
  // A notice's Undo belongs to the page that showed it.
  beforeNavigate(
    ({ from, to }) => from?.route.id !== to?.route.id && !notices.current?.lasting && notices.close()
  );
  onMount(() => void updates.watch());
  $effect(() => {
    if (!updates.ready || pageInfo.midGame) return;
    const offer = {
      text: t.updateReady,
      lasting: true,
      action: { label: t.update, run: () => updates.apply() }
    };
    notices.show(offer);
    return () => notices.withdraw(offer);
  });
  $effect(() => {
    document.documentElement.lang = language();
    document.documentElement.dataset.theme = settings.theme;
  });
  $effect(() => {
    // Each refusal is told, since an earlier notice may have been closed.
    if (storageHealth.lastRefusal || storageHealth.failing) notices.problem(noticeText.cannotSave, true);
  });
  $effect(() => {
    if (autosave.status !== 'failed') return;
    const warning = { text: noticeText.cannotSave, problem: true, standing: true };
    notices.show(warning);
    return () => notices.withdraw(warning);
  });
  $effect(() => {
    if (storageHealth.newer) notices.problem(t.newerStored, true);
  });
</script>

<svelte:window onkeydown={(event) => runHotkey(event, { '?': () => (dialog = 'keys') })} />
<PasteTarget />
<Sprites />
<Header onopen={(name) => (dialog = name)} />
<main>
  {@render children()}
  <NoticeBar />
  {#if dialog === 'settings'}
    <Lazy load={() => import('./SettingsDialog.svelte')} props={{ onclose }} />
  {:else if dialog === 'keys'}
    <Lazy load={() => import('./KeysDialog.svelte')} props={{ onclose }} />
  {/if}
</main>
