<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Puyo from '$lib/board/Puyo.svelte';
  import type { Painter } from '$lib/state/study/painter.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { MAIN_BRUSHES, MORE_BRUSHES } from './brushes.ts';
  import { t } from './text.ts';

  const { painter, inRow }: { painter: Pick<Painter, 'brush' | 'pick'>; inRow?: boolean } = $props();
  let more = $derived(MORE_BRUSHES.some(([cell]) => cell === painter.brush));
  const brushes = $derived(more ? [...MORE_BRUSHES, ...MAIN_BRUSHES.slice(-2)] : MAIN_BRUSHES);
</script>

<div class={['palette', { inRow }]} role="group" aria-label={t.palette}>
  {#each brushes as [cell, key] (cell)}
    {const name = $derived(cell === '.' ? t.eraser : words.cells[cell])}
    <button
      class="icon quiet"
      aria-label={name}
      aria-keyshortcuts={key}
      aria-pressed={painter.brush === cell}
      title="{name} ({key.toUpperCase()})"
      onclick={() => painter.pick(cell)}
    >
      {#if cell === '.'}<Eraser />{:else}<Puyo {cell} size="calc(var(--control) * 0.8)" />{/if}
    </button>
  {/each}
  <IconButton
    icon={Ellipsis}
    class="quiet"
    label={t.more}
    aria-expanded={more}
    onclick={() => (more = !more)}
  />
</div>

<style>
  .palette {
    --control: min(3.4rem, 7.6vh);
    display: grid;
    gap: 2px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--card);
  }
  button[aria-pressed='true'] {
    border-color: var(--go);
    background: var(--raised);
    box-shadow: inset 0 0 0 2px var(--go);
  }
  @media (max-width: 899px), (max-height: 500px) {
    .palette {
      --control: inherit;
      grid-template-columns: 1fr 1fr;
      gap: 0;
    }
    /* A row less, to make room for the headline's tags. */
    :global(.rail:has(.rule-set, .chain-tag)) .palette {
      --control: 34px;
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
  .inRow {
    --control: inherit;
    flex: none;
    grid-template-columns: repeat(8, minmax(0, 1fr));
  }
  .inRow :global(button) {
    min-width: 0;
  }
</style>
