<script lang="ts">
  import Puyo from '$lib/board/Puyo.svelte';
  import { COLUMNS, columnOf, rowOf, rowsOfField, type Field, type PlacedCell } from '$lib/engine/field.ts';

  const FEWEST_ROWS = 3;
  const { field, halves = [], label }: { field: Field; halves?: PlacedCell[]; label: string } = $props();
  const drawn = $derived(rowsOfField(field));
  const rows = $derived(Math.max(FEWEST_ROWS, drawn.length));
</script>

<!-- The foot of a field, with the puyos that have just landed ringed. -->
<span class="diagram" role="img" aria-label="{label}: {drawn.join(' ')}" style:--rows={rows}>
  {#each field.slice(0, rows * COLUMNS) as cell, index (index)}
    {#if cell !== '.'}
      <span
        class={{ landed: halves.some((half) => half.index === index) }}
        style:grid-area="{rows + 1 - rowOf(index)} / {columnOf(index)}"
      >
        <Puyo {cell} size="20px" />
      </span>
    {/if}
  {/each}
</span>

<style>
  .diagram {
    display: grid;
    flex: none;
    grid-template: repeat(var(--rows), 20px) / repeat(6, 20px);
    align-self: center;
    padding: 3px;
    border: 1px solid var(--rim);
    border-radius: 6px;
    background: var(--well);
  }
  span span {
    display: flex;
    border-radius: 5px;
  }
  .landed {
    z-index: 1;
    box-shadow: 0 0 0 2px #fff;
  }
</style>
