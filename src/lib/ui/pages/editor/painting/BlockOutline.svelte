<script lang="ts">
  import { CELL } from '$lib/board/geometry.ts';
  import type { Grid } from '$lib/engine/grid.ts';
  import type { Selection } from '$lib/state/study/selection.svelte.ts';

  const { selection, grid }: { selection?: Selection; grid: Grid } = $props();
</script>

{#if selection?.outline}
  {const { left, right, bottom, top } = $derived(selection.outline)}
  <rect
    class={{ held: selection.block, copying: selection.copying }}
    x={(left - 1) * CELL}
    y={(grid.rows - top) * CELL}
    width={(right - left + 1) * CELL}
    height={(top - bottom + 1) * CELL}
    rx="14"
  />
{/if}

<style>
  rect {
    fill: var(--go);
    fill-opacity: 0.14;
    stroke: var(--go);
    stroke-width: 2.5px;
    stroke-dasharray: 6 4;
    vector-effect: non-scaling-stroke;
  }
  .held {
    stroke-dasharray: none;
    cursor: move;
  }
  .copying {
    fill-opacity: 0.3;
    cursor: copy;
  }
</style>
