<script lang="ts">
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { t } from './text.ts';

  const { reader }: { reader: Reader } = $props();
  const titles = $derived(reader.chapters.map(({ title }, number) => title || t.chapter(number + 1)));
</script>

<nav aria-label={t.chapters}>
  <select aria-label={t.chapters} onchange={(event) => reader.open(event.currentTarget.selectedIndex)}>
    {#each titles as title, number (number)}
      <option selected={number === reader.number}>{number + 1}/{titles.length} · {title}</option>
    {/each}
  </select>
  <ol class="plain">
    {#each titles as title, number (number)}
      <li>
        <button class="quiet" aria-current={number === reader.number} onclick={() => reader.open(number)}>
          <b>{number + 1}</b>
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
    nav {
      overflow-y: auto;
    }
    select {
      display: none;
    }
    ol {
      display: grid;
      gap: 2px;
      padding: 3px;
    }
  }
</style>
