import { isColour, type Field } from '../engine/field.ts';
import { STANDARD_GRID, type Grid } from '../engine/grid.ts';
import type { Shape, ShapeGroup } from './shapes.ts';

export const CELL = 100;

export const wellSize = ({ columns, rows }: Grid): { width: number; height: number } => ({
  width: columns * CELL,
  height: rows * CELL
});
/** Those of the standard well. */
export const { width: WIDTH, height: HEIGHT } = wellSize(STANDARD_GRID);

/** How much smaller than usual a large field's cells come out. Its rim and numbers grow by as much, to stay legible. */
export const spreadOf = ({ columns, rows }: Grid): number =>
  Math.max(1, rows / STANDARD_GRID.rows, columns / 8);

/** The room around the well, for its rim and its numbers. */
const SURROUND = { left: 58, right: 22, top: 16, bottom: 56 };

/** The whole board, and how far the well lies from its left and its top. */
export function boardBox(
  headroom: boolean | undefined,
  grid: Grid
): Record<'left' | 'top' | 'width' | 'height', number> {
  const spread = spreadOf(grid);
  const { width, height } = wellSize(grid);
  const left = SURROUND.left * spread;
  const top = headroom ? CELL : SURROUND.top * spread;
  return {
    left,
    top,
    width: left + width + SURROUND.right * spread,
    height: top + height + SURROUND.bottom * spread
  };
}

export function aspectOf(headroom: boolean, grid: Grid = STANDARD_GRID): number {
  const { width, height } = boardBox(headroom, grid);
  return width / height;
}

/** That of a board of which only the lowest rows are shown. */
export const croppedAspect = (rows: number, grid: Grid = STANDARD_GRID): number => {
  const { width, height } = boardBox(false, grid);
  return width / (height - (grid.rows - rows) * CELL);
};

export function viewBoxOf(headroom?: boolean, grid: Grid = STANDARD_GRID): string {
  const { left, top, width, height } = boardBox(headroom, grid);
  return `${-left} ${-top} ${width} ${height}`;
}

/** The style that lays a box over a board's well, with a margin all round. */
export function wellInset(margin: number, headroom?: boolean, grid: Grid = STANDARD_GRID): string {
  const { left, top, width, height } = boardBox(headroom, grid);
  return (
    `left: ${(100 * (left - margin)) / width}%;` +
    `top: ${(100 * (top - margin)) / height}%;` +
    `width: ${(100 * (grid.columns * CELL + 2 * margin)) / width}%`
  );
}

export const centreX = (index: number, grid: Grid): number => (grid.columnOf(index) - 0.5) * CELL;
export const centreY = (index: number, grid: Grid): number => (grid.rows - grid.rowOf(index) + 0.5) * CELL;
export const moveTo = (index: number, grid: Grid = STANDARD_GRID): string =>
  `translate(${centreX(index, grid)} ${centreY(index, grid)})`;
export const inCell = (index: number, shapes: readonly Shape[], grid: Grid): ShapeGroup => ({
  x: centreX(index, grid),
  y: centreY(index, grid),
  shapes
});

/** The cells to the right, below, to the left and above, with -1 where there is none. */
export const neighboursOf = (index: number, { columns, columnOf, cellCount }: Grid): number[] =>
  [
    columnOf(index) < columns ? index + 1 : -1,
    index - columns,
    columnOf(index) > 1 ? index - 1 : -1,
    index + columns
  ].map((other) => (other >= 0 && other < cellCount ? other : -1));

/** A path along every side of these cells that is not shared with another of them. */
export function outlineOf(cells: readonly number[], grid: Grid): string {
  const sides = ['m50-50v100', 'm-50 50h100', 'm-50-50v100', 'm-50-50h100'];
  return cells
    .flatMap((index) =>
      neighboursOf(index, grid).map((other, side) =>
        cells.includes(other) ? '' : `M${centreX(index, grid)} ${centreY(index, grid)}${sides[side]}`
      )
    )
    .join('');
}

/** Which sides of a puyo join a like neighbour, as `layersOf` takes them. Cells in `loose` join nothing. */
export function joinsAt(
  field: Field,
  index: number,
  grid: Grid,
  loose?: { has(index: number): boolean }
): number {
  const canJoin = (at: number): boolean =>
    grid.rowOf(at) <= grid.visibleRows && field[at] === field[index] && !loose?.has(at);
  if (!isColour(field[index]) || !canJoin(index)) return 0;
  return neighboursOf(index, grid).reduce(
    (joins, other, side) => joins | (Number(canJoin(other)) << side),
    0
  );
}

/** The column and row under a pointer, over the board inside `within`. They may lie outside the field. */
export function pointedAt(
  within: Element,
  event: Pick<MouseEvent, 'clientX' | 'clientY'>,
  { columns, rows }: Grid = STANDARD_GRID
): { column: number; row: number } {
  const well = within.querySelector('.well')!.getBoundingClientRect();
  return {
    column: Math.floor(((event.clientX - well.left) / well.width) * columns) + 1,
    row: rows - Math.floor(((event.clientY - well.top) / well.height) * rows)
  };
}
