<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Settings from '@lucide/svelte/icons/settings';
  import { asset } from '$app/paths';
  import { page } from '$app/state';
  import { language } from '$lib/platform/language/i18n.ts';
  import { changeSettings } from '$lib/platform/storage/settings.svelte.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { notices } from '$lib/ui/app/notices.ts';
  import { noticeText } from '$lib/ui/app/notice-text.ts';
  import { autosave } from '$lib/ui/app/workspace.ts';
  import { PAGES, pagePath } from '$lib/ui/app/routes.ts';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import { t } from './text.ts';

  const { onopen }: { onopen: (dialog: 'settings' | 'keys') => void } = $props();
  const names = ['editor', 'sandbox', 'train', 'versus', 'match', 'library'] as const;
  const here = $derived(`${page.route.id}/`.replace('/(app)', ''));
  const other = $derived(language() === 'ja' ? 'en' : 'ja');

  async function saveAgain(): Promise<void> {
    await autosave.flush();
    if (autosave.status === 'failed') notices.problem(noticeText.cannotSave);
  }
</script>

<header>
  <span class="brand"><img src={asset('/icon.svg')} alt="" width="28" height="28" /><b>Rensa Lab</b></span>
  <nav aria-label={t.navigation}>
    {#each names as name (name)}
      <a href={pagePath(name)} aria-current={here === PAGES[name] ? 'page' : null}>
        {t.pages[name]}
      </a>
    {/each}
  </nav>
  {#if autosave.status !== 'saved'}
    <button class="unsaved" onclick={saveAgain}>{t.unsaved[autosave.status]}</button>
  {/if}
  {#if !narrow.current}
    <button class="quiet" lang={other} onclick={() => changeSettings({ language: other })}>
      {other === 'ja' ? '日本語' : 'English'}
    </button>
    <IconButton icon={Keyboard} label={t.keys} class="quiet" onclick={() => onopen('keys')} />
  {/if}
  <IconButton icon={Settings} label={t.settings} class="quiet" onclick={() => onopen('settings')} />
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 4px;
    height: var(--header);
    padding: 0 16px;
    background: var(--card);
    box-shadow: var(--shadow);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-right: 20px;
    font-size: 1.25rem;
  }
  b {
    font-weight: 900;
  }
  nav {
    display: flex;
    flex: 1;
    gap: 2px;
  }
  a {
    display: grid;
    place-items: center;
    height: calc(var(--header) - 14px);
    min-height: 28px;
    padding: 0 14px;
    border-radius: 99px;
    color: var(--muted);
    font-weight: 800;
    text-decoration: none;
    white-space: nowrap;
  }
  a:hover {
    background: var(--raised);
  }
  a[aria-current] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .unsaved {
    border-color: currentColor;
    background: var(--warn-soft);
    color: var(--warn);
  }
  @media (max-width: 899px) {
    /* In the logo's place, since notices cover the other end on a sideways phone. */
    .unsaved {
      order: -1;
      margin-right: 4px;
      width: 48px;
      min-height: calc(var(--header) - 6px);
      padding: 0;
      font-size: 12px;
      line-height: 1;
      white-space: normal;
    }
    header:has(.unsaved) .brand {
      display: none;
    }
    header:has(.unsaved) a {
      padding: 0 1px;
    }
    header {
      gap: 0;
      padding: 0 0 0 6px;
    }
    .brand {
      margin-right: 4px;
    }
    b {
      display: none;
    }
    nav {
      gap: 0;
    }
    a {
      flex: auto;
      padding: 0 3px;
      font-size: 0.88rem;
    }
  }
</style>
