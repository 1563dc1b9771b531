<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Puyo from '$lib/board/Puyo.svelte';
  import IconButton from '$lib/ui/parts/common/IconButton.svelte';
  import { narrow } from '$lib/ui/parts/common/screen.ts';
  import { words } from '$lib/ui/parts/common/text.ts';
  import { BRUSHES, MAIN_BRUSHES, MORE_BRUSHES } from './brushes.ts';
  import type { Editor } from '$lib/state/editor.svelte.ts';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
  let more = $derived(MORE_BRUSHES.some(([cell]) => cell === editor.brush));

  // The strip beside a phone's board has room for one set at a time.
  const brushes = $derived(
    !narrow.current ? BRUSHES : more ? [...MORE_BRUSHES, ...MAIN_BRUSHES.slice(-2)] : MAIN_BRUSHES
  );
</script>

<div class="palette" role="group" aria-label={t.palette}>
  {#each brushes as [cell, key] (cell)}
    {const name = $derived(cell === '.' ? t.eraser : words.cells[cell])}
    <button
      class="icon"
      aria-label={name}
      aria-keyshortcuts={key}
      aria-pressed={editor.brush === cell}
      title={name}
      data-key={key.toUpperCase()}
      onclick={() => editor.pick(cell)}
    >
      {#if cell === '.'}<Eraser />{:else}<Puyo {cell} size="32px" />{/if}
    </button>
  {/each}
  {#if narrow.current}
    <IconButton icon={Ellipsis} label={t.more} aria-expanded={more} onclick={() => (more = !more)} />
  {/if}
</div>

<style>
  .palette {
    --control: 46px;
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 5px;
  }
  button {
    position: relative;
  }
  button::after {
    content: attr(data-key);
    position: absolute;
    top: 2px;
    left: 4px;
    color: var(--muted);
    font-size: 0.72rem;
  }
  @media (max-width: 899px) {
    .palette {
      grid-template-columns: 1fr 1fr;
    }
    button::after {
      content: none;
    }
  }
</style>
