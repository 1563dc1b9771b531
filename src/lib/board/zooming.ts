// How a zoom changes. The window never leaves the field.
import type { Grid } from '../engine/grid.ts';
import type { Zoom } from './zoom.ts';

/** A place in the window, from 0 to 1 each way, from its bottom left. */
export interface Anchor {
  x: number;
  y: number;
}

const ROUNDING = 1e-6;
const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** Near enough for a finger on the smallest phone. */
const closestScale = ({ columns, rows }: Grid): number => Math.max(2, columns / 4, rows / 8);

/** Scales by `factor`, and takes what lay under `from` to `to`. */
export function zoomed(zoom: Zoom, factor: number, from: Anchor, to: Anchor, grid: Grid): Zoom {
  const wanted = zoom.scale * factor;
  const scale = wanted < 1 + ROUNDING ? 1 : Math.min(wanted, closestScale(grid));
  const edge = (hidden: number, cells: number, before: number, after: number): number =>
    clamp(hidden + (before * cells) / zoom.scale - (after * cells) / scale, 0, cells - cells / scale);
  return {
    scale,
    left: edge(zoom.left, grid.columns, from.x, to.x),
    bottom: edge(zoom.bottom, grid.rows, from.y, to.y)
  };
}

/** Pans no further than it must to show a cell. */
export const revealing = ({ scale, left, bottom }: Zoom, column: number, row: number, grid: Grid): Zoom => ({
  scale,
  left: clamp(left, column - grid.columns / scale, column - 1),
  bottom: clamp(bottom, row - grid.rows / scale, row - 1)
});

/** Whether any part of a cell is in the window. */
export function isShown({ scale, left, bottom }: Zoom, column: number, row: number, grid: Grid): boolean {
  const overlaps = (cell: number, hidden: number, cells: number): boolean =>
    cell > hidden + ROUNDING && cell - 1 < hidden + cells / scale - ROUNDING;
  return overlaps(column, left, grid.columns) && overlaps(row, bottom, grid.rows);
}

export const sameZoom = (a: Zoom, b: Zoom): boolean =>
  Math.hypot(a.scale - b.scale, a.left - b.left, a.bottom - b.bottom) < ROUNDING;
