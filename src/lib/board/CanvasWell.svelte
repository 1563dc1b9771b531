<script lang="ts">
  import { ROWS, type Cell, type Field } from '../engine/field.ts';
  import { layersOf } from './art.ts';
  import { WELL_RADIUS, backdrop } from './backdrop.ts';
  import { CELL, HEIGHT, WIDTH, centreX, centreY, joinsAt, wellInset } from './geometry.ts';
  import { lettering } from './lettering.svelte.ts';
  import { paintPicture } from './pictures/canvas.ts';
  import type { Shape } from './shapes.ts';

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

  /** For the rim, and for the necks that join puyos. */
  const MARGIN = 10;
  let canvas: HTMLCanvasElement;
  /** Whole pixels for a cell and for the margin leave no seam between two puyos. */
  const scale = $derived((MARGIN * Math.ceil((pixels * devicePixelRatio) / MARGIN)) / CELL);

  function painted(shapes: Shape[], width: number, height: number, origin: number): OffscreenCanvas {
    const group = { x: MARGIN + origin, y: MARGIN + origin, shapes };
    const picture = { width: width + 2 * MARGIN, height: height + 2 * MARGIN, shapes: [group] };
    return paintPicture(picture, scale * CELL).canvas;
  }

  const well = $derived(painted(backdrop(ROWS, 8, WELL_RADIUS), WIDTH, HEIGHT, 0));
  const sprites = $derived({
    scale,
    letters: lettering.current,
    kept: {} as Record<string, OffscreenCanvas>
  });
  const spriteOf = (cell: Exclude<Cell, '.'>, joins: number): OffscreenCanvas =>
    (sprites.kept[cell + joins] ??= painted(layersOf(cell, joins, sprites.letters), CELL, CELL, CELL / 2));
  const corner = (centre: number): number => Math.round((centre - CELL / 2) * scale);

  $effect(() => {
    const context = canvas.getContext('2d')!;
    context.drawImage(well, 0, 0);
    field.forEach((cell, index) => {
      if (cell === '.' || falling.has(index) || popping?.includes(index)) return;
      const sprite = spriteOf(cell, joinsAt(field, index, falling));
      context.drawImage(sprite, corner(centreX(index)), corner(centreY(index)));
    });
  });
</script>

<!-- The well and its resting puyos as one bitmap, for a board whose whole field may change on every frame. -->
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
