<script lang="ts">
  import { isColour, type Cell, type Field } from '../engine/field.ts';
  import { STANDARD_GRID, type Grid } from '../engine/grid.ts';
  import { PAINT } from './art.ts';
  import { badgeLayout } from './badge-layout.ts';
  import { getCellPixels } from './cell-pixels.ts';
  import { drawingShapes } from './drawing-shapes.ts';
  import { moveTo, outlineOf } from './geometry.ts';
  import { lettering } from './lettering.svelte.ts';
  import type { Marks } from './marks.ts';
  import Shapes from './Shapes.svelte';

  const { field, marks, grid = STANDARD_GRID }: { field: Field; marks: Marks; grid?: Grid } = $props();

  const colourOf = (cell?: Cell): string | undefined => (isColour(cell) ? PAINT[cell].body : undefined);
  const pixels = getCellPixels();
  const { corner, size, radius, badges } = $derived(badgeLayout(field, marks, grid, pixels(), true));
</script>

{#each marks.slots ?? [] as { index, label, cell } (index)}
  <g class="slot" transform={moveTo(index, grid)}>
    <rect x="-44" y="-44" width="88" height="88" rx="18" fill={colourOf(cell) ?? 'none'} />
    {#if !marks.ghosts?.some((ghost) => ghost.index === index)}<text>{label}</text>{/if}
  </g>
{/each}
{#each marks.ghosts ?? [] as { index, cell }, order (order)}
  <g class="ghost" transform={moveTo(index, grid)}>
    <use href="#puyo-{cell}0" transform="scale(0.66)" />
    <circle r="42" stroke={colourOf(cell) ?? '#fff'} />
  </g>
{/each}
{#each marks.glow ?? [] as index, order (order)}
  <circle class="glow" r="46" transform={moveTo(index, grid)} />
{/each}
{#if marks.outline}<path class="outline" data-testid="outline" d={outlineOf(marks.outline, grid)} />{/if}
{#if marks.path?.length}
  {const d = $derived(`M${marks.path.map(corner).join('L')}`)}
  <path class="path under" {d} /><path class="path" data-testid="path" {d} />
{/if}
{#each badges as { index, text, cell, x, y } (index)}
  <g class="badge" font-size={size} transform="translate({x} {y})">
    <circle r={radius} stroke={colourOf(cell) ?? '#fff'} /><text>{text}</text>
  </g>
{/each}
{#each drawingShapes(marks.drawings ?? [], field, lettering.current, grid) as shape, order (order)}
  <g data-mark={shape.kind} font-weight="900"><Shapes shapes={[shape]} /></g>
{/each}
{#if marks.cursor !== undefined}
  <rect
    class="cursor"
    x="-47"
    y="-47"
    width="94"
    height="94"
    rx="14"
    transform={moveTo(marks.cursor, grid)}
  />
{/if}

<style>
  text {
    fill: #fff;
    font-weight: 800;
    dominant-baseline: central;
  }
  .slot rect {
    fill-opacity: 0.35;
    stroke: var(--muted);
    stroke-width: 2;
  }
  .slot text {
    font-size: max(42px, var(--smallest-text));
    opacity: 0.8;
  }
  .ghost use {
    opacity: 0.8;
  }
  .ghost circle {
    fill: none;
    stroke-width: 5;
    stroke-dasharray: 10 12;
    stroke-linecap: round;
  }
  .glow,
  .outline,
  .path,
  .cursor {
    fill: none;
    stroke: #fff;
    stroke-width: 7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .outline,
  .cursor {
    stroke: var(--outline);
  }
  .path {
    stroke-width: 6;
  }
  .under {
    stroke: var(--well);
    stroke-width: 12;
  }
  .badge {
    letter-spacing: -0.08em;
  }
  .badge circle {
    fill: var(--well);
    stroke-width: 4;
  }
</style>
