<script lang="ts">
  import Close from '@lucide/svelte/icons/x';
  import { intendedOffer } from '$lib/state/play/intended-offer.svelte.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import { t } from './text.ts';
  import { panelText } from './panel-text.ts';

  const { editor }: { editor: Editor } = $props();
  // svelte-ignore state_referenced_locally (A page has one editor.)
  const offer = intendedOffer(editor, search);
  const { keys, chain } = $derived(editor);
  const intended = $derived(keys ? { links: chain.links.length, keys: keys.length } : offer.current);
</script>

{#if intended}
  <button
    aria-pressed={Boolean(keys)}
    title={keys ? t.toFireable : panelText.showIntended}
    onclick={() => editor.showIntended(keys ? undefined : offer.current?.added)}
  >
    {panelText.intended(intended.links, intended.keys)}{#if keys}<Close />{/if}
  </button>
{/if}

<style>
  button {
    gap: 3px;
    min-height: 26px;
    padding: 0 7px;
    border: 2px dashed;
    border-radius: 8px;
    background: none;
    box-shadow: none;
    color: inherit;
    font-size: max(12px, 0.86rem);
    font-weight: 800;
  }
  button[aria-pressed='true'],
  button:hover {
    border: 2px solid #ffdff0;
    background: #ffdff0;
    color: #6d0d42;
  }
  button :global(svg) {
    width: 1.1em;
    height: 1.1em;
  }
</style>
