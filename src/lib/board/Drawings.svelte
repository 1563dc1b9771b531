<script lang="ts">
  import type { Field } from '../engine/field.ts';
  import type { Drawing } from '../engine/mark.ts';
  import { drawingShapes } from './drawing-shapes.ts';
  import { lettering } from './lettering.svelte.ts';
  import Shapes from './Shapes.svelte';

  const { drawings, field }: { drawings: readonly Drawing[]; field: Field } = $props();
</script>

{#each drawingShapes(drawings, field, lettering.current) as shape, order (order)}
  <g data-mark={shape.kind} font-weight="900"><Shapes shapes={[shape]} /></g>
{/each}
