<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { words } from '$lib/ui/app/text.ts';
  import RuleSetTag from '$lib/ui/parts/rules/RuleSetTag.svelte';
  import { t } from './text.ts';

  interface Props {
    reader: Reader;
    /** A new note is read out, and shown from its top. */
    note: string;
    above?: Snippet;
    children: Snippet;
    beneath?: Snippet;
  }
  const { reader, note, above, children, beneath }: Props = $props();
  const { chapter } = $derived(reader);
</script>

{#snippet heading()}
  {#if reader.chapters.length > 1}<h2>{chapter.title || t.chapter(reader.number + 1)}</h2>{/if}
{/snippet}

<section class="card">
  <div class="above" aria-live="polite">
    {#if above}{@render heading()}{@render above()}{/if}
  </div>
  <div class="live" aria-live="polite">
    {#key `${reader.number} ${note}`}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keys must be able to scroll it.) -->
      <div class="scrolls stack" tabindex="0" role="group" aria-label={words.note}>
        {#if !above}{@render heading()}{/if}
        {@render children()}
      </div>
    {/key}
  </div>
  <div class="tags"><RuleSetTag rules={chapter.rules} /></div>
  {@render beneath?.()}
</section>

<style>
  section {
    display: grid;
    grid-area: words;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 4px;
  }
  /* It has nothing to say here. Its live regions stay, for what comes next. */
  section:global(:not(:has(.above > *, .scrolls > *, span))) {
    background: none;
    box-shadow: none;
  }
  .live {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }
  .scrolls {
    padding: 4px 8px 12px;
    mask: linear-gradient(to top, transparent, #000 14px);
  }
  .scrolls:focus-visible {
    outline-offset: -2px;
  }
  .scrolls > :global(button) {
    flex: none;
    align-self: start;
  }
  .tags {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
  .tags:has(:global(span)) {
    margin-bottom: 4px;
  }
  .above h2 {
    padding: 4px 8px 8px;
  }
  h2 {
    display: none;
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    section {
      padding: 14px;
      font-size: 1.1rem;
    }
    h2 {
      display: block;
    }
  }
</style>
