import {
  CELL_COUNT,
  COLUMNS,
  ROWS,
  VISIBLE_ROWS,
  columnOf,
  isColour,
  rowOf,
  type Field
} from '../engine/field.ts';
import type { Shape, ShapeGroup } from './shapes.ts';

export const CELL = 100;
export const WIDTH = COLUMNS * CELL;
export const HEIGHT = ROWS * CELL;
/** The room around the well, for its rim and its numbers. */
const SURROUND = { left: 58, right: 22, top: 16, bottom: 56 };
export const BOARD_WIDTH = SURROUND.left + WIDTH + SURROUND.right;

const topOf = (headroom?: boolean): number => (headroom ? CELL : SURROUND.top);
const boardHeight = (headroom?: boolean): number => topOf(headroom) + HEIGHT + SURROUND.bottom;
export const aspectOf = (headroom: boolean): number => BOARD_WIDTH / boardHeight(headroom);
/** That of a board of which only the lowest rows are shown. */
export const croppedAspect = (rows: number): number => BOARD_WIDTH / (boardHeight() - (ROWS - rows) * CELL);
export const viewBoxOf = (headroom?: boolean): string =>
  `${-SURROUND.left} ${-topOf(headroom)} ${BOARD_WIDTH} ${boardHeight(headroom)}`;

/** The style that lays a box over a board's well, with a margin all round. */
export const wellInset = (margin: number, headroom?: boolean): string =>
  `left: ${(100 * (SURROUND.left - margin)) / BOARD_WIDTH}%;` +
  `top: ${(100 * (topOf(headroom) - margin)) / boardHeight(headroom)}%;` +
  `width: ${(100 * (WIDTH + 2 * margin)) / BOARD_WIDTH}%`;

export const centreX = (index: number): number => (columnOf(index) - 0.5) * CELL;
export const centreY = (index: number): number => (ROWS - rowOf(index) + 0.5) * CELL;
export const moveTo = (index: number): string => `translate(${centreX(index)} ${centreY(index)})`;
export const inCell = (index: number, shapes: readonly Shape[]): ShapeGroup => ({
  x: centreX(index),
  y: centreY(index),
  shapes
});

/** The cells to the right, below, to the left and above, with -1 where there is none. */
export const neighboursOf = (index: number): number[] =>
  [
    columnOf(index) < COLUMNS ? index + 1 : -1,
    index - COLUMNS,
    columnOf(index) > 1 ? index - 1 : -1,
    index + COLUMNS
  ].map((other) => (other >= 0 && other < CELL_COUNT ? other : -1));

/** A path along every side of these cells that is not shared with another of them. */
export function outlineOf(cells: readonly number[]): string {
  const sides = ['m50-50v100', 'm-50 50h100', 'm-50-50v100', 'm-50-50h100'];
  return cells
    .flatMap((index) =>
      neighboursOf(index).map((other, side) =>
        cells.includes(other) ? '' : `M${centreX(index)} ${centreY(index)}${sides[side]}`
      )
    )
    .join('');
}

/** Which sides of a puyo join a like neighbour, as `layersOf` takes them. Cells in `loose` join nothing. */
export function joinsAt(field: Field, index: number, loose?: { has(index: number): boolean }): number {
  const canJoin = (at: number): boolean =>
    rowOf(at) <= VISIBLE_ROWS && field[at] === field[index] && !loose?.has(at);
  if (!isColour(field[index]) || !canJoin(index)) return 0;
  return neighboursOf(index).reduce((joins, other, side) => joins | (Number(canJoin(other)) << side), 0);
}

/** The column and row under a pointer, over the board inside `within`. They may lie outside the field. */
export function pointedAt(within: Element, event: MouseEvent): { column: number; row: number } {
  const well = within.querySelector('.well')!.getBoundingClientRect();
  return {
    column: Math.floor(((event.clientX - well.left) / well.width) * COLUMNS) + 1,
    row: ROWS - Math.floor(((event.clientY - well.top) / well.height) * ROWS)
  };
}
