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

<!-- Every picture of a cell, once a page, for <use> to point at. Undisplayed, they are no part of any layout. -->
<svg style:display="none">
  <defs>
    {#each sprites as { id, layers } (id)}
      <Shapes {id} shapes={layers} />
    {/each}
  </defs>
</svg>
