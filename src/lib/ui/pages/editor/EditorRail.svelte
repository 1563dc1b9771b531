<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { isSideways, narrow } from '$lib/ui/kit/screen.ts';
  import UndoRedo from '$lib/ui/app/UndoRedo.svelte';
  import ChainTags from './ChainTags.svelte';
  import ChainTotals from './ChainTotals.svelte';
  import Palette from '$lib/ui/parts/painting/Palette.svelte';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
</script>

<!-- A phone has the pen on its Tools tab, until it is in hand. The rail has room for one tool only. -->
{#if !editor.marking && (editor.tool === 'insert' || editor.tool === 'delete')}
  <Lazy load={() => import('./painting/ToolInHand.svelte')} props={{ editor }} />
{:else if editor.marking || !narrow.current}
  <button class="pen" aria-pressed={editor.marking} onclick={() => (editor.marking = !editor.marking)}>
    <PenLine />{t.marks}
  </button>
{/if}
{#if editor.marking}
  <Lazy load={() => import('$lib/ui/parts/marks/MarkTools.svelte')} props={{ owner: editor }} />
{:else}
  <Palette painter={editor} />
  {#if narrow.current}<ChainTotals chain={editor.chain} />{/if}
  {#if narrow.current && !isSideways()}<ChainTags {editor} />{/if}
{/if}
<div class="history">
  <UndoRedo open={editor.open} />
  <IconButton
    icon={Trash}
    label={t.clear}
    disabled={editor.marking}
    onclick={() => editor.clear(Object.values(t.exampleNames))}
  />
</div>

<style>
  .pen {
    flex: none;
    flex-direction: column;
    gap: 0;
    padding: 3px 0;
    font-size: 0.86rem;
  }
  .history {
    display: grid;
    gap: 4px;
    margin-top: auto;
  }
  .history > :global(div) {
    display: contents;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .pen {
      flex-direction: row;
      gap: 6px;
      min-height: 30px;
    }
    .history {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 2px;
      margin: 0;
    }
    .history :global(button) {
      min-width: 0;
    }
  }
</style>
