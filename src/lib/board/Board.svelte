<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Field } from '../engine/field.ts';
  import type { Fall } from '../engine/gravity.ts';
  import { STANDARD_GRID, type Grid } from '../engine/grid.ts';
  import type { Letters } from '../engine/mark.ts';
  import { WELL_RADIUS, backdrop, hiddenRows, numbers } from './backdrop.ts';
  import BoardMarks from './BoardMarks.svelte';
  import type CanvasWell from './canvas/CanvasWell.svelte';
  import { setCellPixels } from './cell-pixels.ts';
  import { CELL, HEIGHT, WIDTH, boardBox, viewBoxOf, wellSize } from './geometry.ts';
  import { lettering } from './lettering.svelte.ts';
  import type { Marks } from './marks.ts';
  import Puyos from './Puyos.svelte';
  import Shapes from './Shapes.svelte';

  interface Props {
    field: Field;
    grid?: Grid;
    label: string;
    popping?: readonly number[];
    falls?: readonly Fall[];
    /** How long the pop or the fall takes, in milliseconds. */
    duration?: number;
    /** Holds the pop or the fall still, this many milliseconds in. */
    elapsed?: number;
    marks?: Marks;
    /** From `lettersOf`. Every puyo on the page wears them while this board is shown. */
    letters?: Letters;
    /** What the board calls out above its puyos, such as the link in view. */
    call?: string;
    /** Leaves room for row 14. */
    headroom?: boolean;
    /** Draws the well and the resting puyos, without their marks, in the board's place. */
    Well?: typeof CanvasWell;
    /** Lies under the board, which then leaves all but its frame and its call to this and to `children`. */
    under?: Snippet;
    children?: Snippet;
  }
  const {
    field,
    grid = STANDARD_GRID,
    label,
    popping,
    falls = [],
    duration = 0,
    elapsed,
    marks = {},
    letters,
    call,
    headroom,
    Well,
    under,
    children
  }: Props = $props();

  /** A board whose cells have fewer pixels than this is a picture, too small for numbers. */
  const SMALLEST_NUMBERED = 19.85;
  let size: ResizeObserverSize[] | undefined = $state.raw();

  const { rows, rowOf } = $derived(grid);
  const { width, height } = $derived(wellSize(grid));
  /** The width of a cell on the page. */
  const pixels = $derived(((size?.[0].inlineSize ?? 0) * CELL) / boardBox(headroom, grid).width || CELL / 2);
  /** On a picture, text shrinks with the cells. */
  const textPixels = $derived(Math.max(pixels, SMALLEST_NUMBERED));
  setCellPixels(() => textPixels);
  const drops = $derived(new Map(falls.map(({ from, to }) => [to, rowOf(from) - rowOf(to)])));
  const callScale = $derived(Math.min(width / WIDTH, Math.max(1, height / HEIGHT)));
  const callY = $derived(
    call &&
      Math.max(0.7 * callScale, Math.min(4.5 * callScale, rows - 1 - Math.max(...grid.heightsOf(field)))) *
        CELL
  );

  $effect(() => letters && lettering.wear(letters));
</script>

<div
  class={['frame night', { layered: Well || under }]}
  bind:contentBoxSize={size}
  style:--smallest-text="{(12 * CELL) / textPixels}px"
>
  {#if Well && size}<Well {field} {popping} falling={drops} {pixels} {headroom} />{/if}
  {@render under?.()}
  <svg class="board" viewBox={viewBoxOf(headroom, grid)} role="img" aria-label={label}>
    {#if !under}
      <rect class="well" {width} {height} fill="transparent" />
      {#if !Well}<Shapes shapes={backdrop(rows, 8, WELL_RADIUS, grid)} />{/if}
      {#if pixels >= SMALLEST_NUMBERED}
        <g class="numbers" aria-hidden="true"><Shapes shapes={numbers(rows, 26, grid)} /></g>
      {/if}
      <Puyos
        {field}
        {grid}
        {popping}
        {drops}
        {duration}
        {elapsed}
        lit={marks.lit}
        tiles={marks.tiles}
        onlyMoving={Boolean(Well)}
      />
      <Shapes shapes={hiddenRows(rows, WELL_RADIUS, grid)} />
      <BoardMarks {field} {marks} {grid} />
    {/if}
    {@render children?.()}
    {#if call}
      {#key call}
        <g transform="translate({width / 2} {callY}) scale({callScale})" aria-hidden="true">
          <text class="call" font-size={call.length > 12 ? 50 : 104}>{call}</text>
        </g>
      {/key}
    {/if}
  </svg>
</div>

<style>
  .frame {
    height: fit-content;
    border-radius: 4.5% / 2.2%;
    background: var(--cabinet);
  }
  .layered,
  .layered .board {
    position: relative;
  }
  .board {
    display: block;
    width: 100%;
    user-select: none;
    text-anchor: middle;
  }
  .numbers :global(text) {
    letter-spacing: -0.06em;
  }
  .call {
    fill: var(--go);
    stroke: #3a1600;
    stroke-width: 0.18em;
    stroke-linejoin: round;
    paint-order: stroke;
    font-weight: 900;
    dominant-baseline: central;
    rotate: -4deg;
  }
</style>
