<script lang="ts">
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { isSolved } from '$lib/state/viewer/sheet.ts';
  import { t } from './text.ts';

  /** `folded` keeps it a menu on a wide screen too. */
  const { reader, folded }: { reader: Reader; folded?: boolean } = $props();
  const titles = $derived(
    reader.chapters.map(({ title }, number) => {
      const sheet = reader.sheets[number];
      return (title || t.chapter(number + 1)) + (sheet && isSolved(sheet) ? ' ✓' : '');
    })
  );

  const open = (number: number): void =>
    number < titles.length ? reader.open(number) : reader.showResults();
</script>

<nav class={{ folded }} aria-label={t.chapters}>
  <select
    aria-label={t.chapters}
    value={reader.number}
    onchange={(event) => open(event.currentTarget.selectedIndex)}
  >
    {#each titles as title, number (number)}
      <option value={number}>{number + 1}/{titles.length} · {title}</option>
    {/each}
    {#if reader.hasResults}<option value={titles.length}>{t.results}</option>{/if}
  </select>
  <ol class="plain">
    {#each reader.hasResults ? [...titles, t.results] : titles as title, number (number)}
      <li>
        <button class="quiet" aria-current={number === reader.number} onclick={() => open(number)}>
          {#if number < titles.length}<b>{number + 1}</b>{:else}<b aria-hidden="true">★</b>{/if}
          {title}
        </button>
      </li>
    {/each}
  </ol>
</nav>

<style>
  nav {
    grid-area: chapters;
  }
  nav select {
    width: 100%;
    height: 100%;
    min-height: 34px;
    font-weight: 700;
  }
  ol {
    display: none;
  }
  button {
    justify-content: start;
    gap: 10px;
    width: 100%;
    padding: 8px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  b {
    flex: none;
    width: 1.8em;
    border-radius: 50%;
    background: var(--raised);
    line-height: 1.8;
    text-align: center;
  }
  button:hover,
  [aria-current='true'] {
    background: var(--card);
    box-shadow: var(--shadow);
  }
  [aria-current='true'] b {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    nav:not(.folded) {
      overflow-y: auto;
    }
    nav:not(.folded) select {
      display: none;
    }
    nav:not(.folded) ol {
      display: grid;
      gap: 2px;
      padding: 3px;
    }
  }
</style>
