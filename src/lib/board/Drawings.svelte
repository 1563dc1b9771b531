<script lang="ts">
  import type { Field } from '../engine/field.ts';
  import type { Drawing } from '../engine/mark.ts';
  import { drawingShapes } from './drawing-shapes.ts';
  import { lettering } from './lettering.svelte.ts';

  const { drawings, field }: { drawings: readonly Drawing[]; field: Field } = $props();
</script>

{#each drawingShapes(drawings, field, lettering.current) as { kind, x, y, layers, text }, order (order)}
  <g data-mark={kind} transform="translate({x} {y})">
    {#each layers as { d, fill, stroke, width, dash, scale = 1 }, layer (layer)}
      <path
        {d}
        fill={fill ?? 'none'}
        {stroke}
        stroke-width={width}
        stroke-dasharray={dash?.join(' ')}
        transform="scale({scale})"
      />
    {/each}
    {#if text}
      <text fill={text.fill} style:font-size="max({text.size}px, var(--smallest-text, 0px))">
        {text.value}
      </text>
    {/if}
  </g>
{/each}

<style>
  path {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    font-weight: 900;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
