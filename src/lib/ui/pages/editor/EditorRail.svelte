<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Editor } from '$lib/state/editor.svelte.ts';
  import IconButton from '$lib/ui/parts/common/IconButton.svelte';
  import { narrow } from '$lib/ui/parts/common/screen.ts';
  import UndoRedo from '$lib/ui/parts/common/UndoRedo.svelte';
  import ChainTotals from './ChainTotals.svelte';
  import Palette from './Palette.svelte';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
</script>

{#if narrow.current}<ChainTotals chain={editor.chain} />{/if}
<Palette {editor} />
<div class="history">
  <UndoRedo open={editor.open} />
  <IconButton icon={Trash} label={t.clear} onclick={() => editor.clear(Object.values(t.exampleNames))} />
</div>

<style>
  .history {
    display: grid;
    gap: 4px;
    margin-top: auto;
  }
  .history > :global(div) {
    display: contents;
  }
  @media (max-width: 899px), (max-height: 500px) {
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
