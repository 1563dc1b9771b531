<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import type { Field } from '$lib/engine/field.ts';
  import { STANDARD_GRID, type Grid } from '$lib/engine/grid.ts';

  const { field, grid, label }: { field: Field; grid: Grid; label: string } = $props();
  const slimness = ({ columns, rows }: Grid): number => (columns + 1) / (rows + 1);
</script>

<!-- A slim board is drawn narrower, so that none is taller than one of 6 × 12. -->
<div style:width="{100 * Math.min(1, slimness(grid) / slimness(STANDARD_GRID))}%">
  <Board {field} {grid} {label} />
</div>

<style>
  div {
    justify-self: center;
  }
</style>
