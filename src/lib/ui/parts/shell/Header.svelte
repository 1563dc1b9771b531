<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Settings from '@lucide/svelte/icons/settings';
  import { asset } from '$app/paths';
  import { page } from '$app/state';
  import { language } from '$lib/platform/i18n.ts';
  import { changeSettings } from '$lib/platform/settings.svelte.ts';
  import IconButton from '../common/IconButton.svelte';
  import { PAGES, pagePath, type PageName } from '../common/routes.ts';
  import { narrow } from '../common/screen.ts';
  import { t } from './text.ts';

  const { onopen }: { onopen: (dialog: 'settings' | 'keys') => void } = $props();
  const names = Object.keys(PAGES) as PageName[];
  const other = $derived(language() === 'ja' ? 'en' : 'ja');
</script>

<header>
  <span class="brand"><img src={asset('/icon.svg')} alt="" width="28" height="28" /><b>Rensa Lab</b></span>
  <nav aria-label={t.navigation}>
    {#each names as name (name)}
      <a
        href={pagePath(name)}
        aria-current={`${page.route.id}/`.replace('//', '/') === PAGES[name] ? 'page' : null}
      >
        {t.pages[name]}
      </a>
    {/each}
  </nav>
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
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-right: 20px;
    font-size: 1.15rem;
  }
  nav {
    display: flex;
    flex: 1;
    height: 100%;
  }
  a {
    display: grid;
    place-items: center;
    padding: 0 14px;
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
    outline-offset: -3px;
  }
  a:hover,
  a[aria-current] {
    color: var(--text);
  }
  a[aria-current] {
    box-shadow: inset 0 -2px var(--accent);
  }
  @media (max-width: 899px) {
    header {
      gap: 0;
      padding: 0 0 0 8px;
    }
    .brand {
      margin-right: 2px;
    }
    b {
      display: none;
    }
    a {
      flex: auto;
      padding: 0;
      font-size: 0.88rem;
    }
  }
</style>
