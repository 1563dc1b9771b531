<script lang="ts">
  import { CELLS, isColour } from '../engine/field.ts';
  import { layersOf } from './art.ts';
  import { lettering } from './lettering.svelte.ts';
  import Shapes from './Shapes.svelte';

  const sprites = $derived(
    CELLS.filter((cell) => cell !== '.').flatMap((cell) =>
      Array.from({ length: isColour(cell) ? 16 : 1 }, (_, joins) => ({
        id: `puyo-${cell}${joins}`,
        layers: layersOf(cell, joins, lettering.current)
      }))
    )
  );
</script>

<!-- Every picture of a cell, once a page, for <use> to point at. -->
<svg width="0" height="0" aria-hidden="true">
  <defs>
    {#each sprites as { id, layers } (id)}
      <g {id}><Shapes shapes={layers} /></g>
    {/each}
  </defs>
</svg>

<style>
  svg {
    position: absolute;
  }
</style>
