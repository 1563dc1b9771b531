<script lang="ts">
  import type { Field } from '../../engine/field.ts';
  import { STANDARD_GRID } from '../../engine/grid.ts';
  import { WELL_RADIUS, backdrop } from '../backdrop.ts';
  import { CELL, HEIGHT, WIDTH, centreX, centreY, joinsAt, wellInset } from '../geometry.ts';
  import { lettering } from '../lettering.svelte.ts';
  import { MARGIN, Stamps, stampScale } from './stamps.ts';

  interface Props {
    field: Field;
    /** The cells that the board draws itself. */
    popping?: readonly number[];
    falling: ReadonlyMap<number, unknown>;
    /** The width of a cell on the page. */
    pixels: number;
    headroom?: boolean;
  }
  const { field, popping, falling, pixels, headroom }: Props = $props();

  const grid = STANDARD_GRID;
  let canvas: HTMLCanvasElement;
  const scale = $derived(stampScale(pixels));
  const stamps = $derived(new Stamps(scale, lettering.current));
  const well = $derived(stamps.painted(backdrop(grid.rows, 8, WELL_RADIUS, grid), WIDTH, HEIGHT, 0));
  const corner = (centre: number): number => Math.round((centre - CELL / 2) * scale);

  $effect(() => {
    const context = canvas.getContext('2d')!;
    context.drawImage(well, 0, 0);
    field.forEach((cell, index) => {
      if (cell === '.' || falling.has(index) || popping?.includes(index)) return;
      const sprite = stamps.puyo(cell, joinsAt(field, index, grid, falling));
      context.drawImage(sprite, corner(centreX(index, grid)), corner(centreY(index, grid)));
    });
  });
</script>

<!-- The standard well and its resting puyos as one bitmap, for a board whose whole field may change on every frame. -->
<canvas
  bind:this={canvas}
  width={well.width}
  height={well.height}
  style={wellInset(MARGIN, headroom)}
  aria-hidden="true"
></canvas>

<style>
  canvas {
    position: absolute;
  }
</style>
