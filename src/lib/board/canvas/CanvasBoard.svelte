<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Grid } from '../../engine/grid.ts';
  import { WELL_RADIUS, hiddenRows, rimOf } from '../backdrop.ts';
  import Board from '../Board.svelte';
  import BoardMarks from '../BoardMarks.svelte';
  import { paintField } from './paint-field.ts';
  import { CELL, spreadOf, wellInset, wellSize } from '../geometry.ts';
  import { lettering } from '../lettering.svelte.ts';
  import Shapes from '../Shapes.svelte';
  import { Stamps, stampScale } from './stamps.ts';
  import { WHOLE, inSight, rulers, type Zoom } from '../zoom.ts';

  const props: ComponentProps<typeof Board> & { grid: Grid; zoom?: Zoom } = $props();
  const {
    field,
    grid,
    label,
    letters,
    call,
    popping,
    falls,
    duration = 0,
    marks = {},
    zoom = WHOLE,
    children
  } = $derived(props);

  /** With smaller cells than this, a standard board is a picture, too small for numbers. */
  const SMALLEST_NUMBERED = 18;
  let canvas: HTMLCanvasElement | undefined = $state();
  let size: ResizeObserverSize[] | undefined = $state.raw();
  let share: number | undefined = $state();

  const well = $derived(wellSize(grid));
  const sight = $derived(inSight(zoom, grid));
  /** The width of a cell on the page, before the zoom and after it. */
  const whole = $derived((size?.[0].inlineSize ?? 0) / grid.columns);
  const pixels = $derived(whole * zoom.scale);
  const scale = $derived(stampScale(pixels));
  const stamps = $derived(new Stamps(scale, lettering.current));
  const moving = $derived([popping, falls].find((cells) => cells?.length));

  $effect.pre(() => {
    share = undefined;
    if (!moving || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const began = performance.now();
    share = 0;
    let request = requestAnimationFrame(function advance(now) {
      share = now < began + duration ? Math.max(0, now - began) / (duration || 1) : 1;
      if (share < 1) request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  });

  $effect(() => {
    if (pixels)
      paintField(canvas!.getContext('2d')!, stamps, {
        field,
        grid,
        zoom,
        marks,
        popping,
        falls,
        share,
        pixels
      });
  });
</script>

<!-- A board that can be zoomed, and whose cost hardly grows with its field: no puyo is an element. -->
<Board {field} {grid} {label} {letters} {call}>
  {#snippet under()}
    <canvas
      bind:this={canvas}
      bind:contentBoxSize={size}
      width={Math.round(sight.width * scale)}
      height={Math.round(sight.height * scale)}
      style="{wellInset(0, false, grid)}; aspect-ratio: {grid.columns} / {grid.rows}"
      aria-hidden="true"
    ></canvas>
  {/snippet}
  <svg
    width={well.width}
    height={well.height}
    viewBox="{sight.x} {sight.y} {sight.width} {sight.height}"
    style:--smallest-text="{Math.min(60, (12 * CELL) / pixels)}px"
  >
    <rect class="well" width={well.width} height={well.height} fill="transparent" />
    <Shapes shapes={hiddenRows(grid.rows, 0, grid)} />
    <BoardMarks {field} {grid} marks={{ ...marks, labels: undefined, path: undefined }} />
    {@render children?.()}
  </svg>
  <Shapes shapes={[rimOf(grid.rows, 8, WELL_RADIUS, grid)]} />
  {#if whole * spreadOf(grid) >= SMALLEST_NUMBERED}
    <g class="numbers" aria-hidden="true" style:--smallest-text="{(12 * CELL) / whole}px">
      <Shapes shapes={rulers(zoom, pixels, grid)} />
    </g>
  {/if}
</Board>

<style>
  canvas {
    position: absolute;
    background: var(--well);
  }
  .numbers :global(text) {
    letter-spacing: -0.06em;
  }
</style>
