<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { isGuide, titleOf } from '$lib/study/study.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { words } from '$lib/ui/app/text.ts';

  const { open, onedit, actions }: { open: OpenStudy; onedit: () => void; actions?: Snippet } = $props();
  const title = $derived(titleOf(open.study));
  // The stars of emphasis go, and those of 40*8 stay.
  const note = $derived(open.chapter.note.replace(/(?<![\d)])([*＊]+)(\S.*?)\1/g, '$2'));
</script>

{#if actions || title || note}
  <div class="heading">
    <button class={['quiet grow', { bare: !title && !note }]} title={note || title} onclick={onedit}>
      <b class={['one-line', { muted: !title }]}>{title || words.untitled}</b>
      {#if note}<small class="one-line muted">{note}</small>{/if}
    </button>
    {@render actions?.()}
  </div>
{/if}
{#if open.study.result}<Lazy load={() => import('./ToResult.svelte')} props={open.study.result} />{/if}
{#if isGuide(open.study)}<Lazy
    load={() => import('../chapters/ChapterSwitcher.svelte')}
    props={{ open }}
  />{/if}

<style>
  .heading {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
  }
  button {
    display: block;
    padding: 0 4px;
    text-align: left;
  }
  /* Beside a sideways phone's field there is no room to say that there is no title. */
  @media (max-width: 700px) {
    .bare {
      display: none;
    }
    .bare + :global(.commands),
    .bare + :global(.commands) > :global(button) {
      flex: 1;
    }
  }
</style>
