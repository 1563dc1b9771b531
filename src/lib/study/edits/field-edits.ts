import type { Cell, Colour, Field } from '../../engine/field.ts';
import { STANDARD_GRID, type Grid } from '../../engine/grid.ts';

/** Builds a field by saying, for each cell, where its content comes from. */
function rearrange(
  field: Field,
  source: (column: number, row: number) => [number, number],
  from: Grid,
  to: Grid = from
): Field {
  from.check(field);
  return to.empty.map((_, index) => {
    const [column, row] = source(to.columnOf(index), to.rowOf(index));
    return from.isInField(column, row) ? field[from.indexAt(column, row)] : '.';
  });
}

/** Moves a column up or down, from `index` on. */
function slide(field: Field, index: number, rows: number, grid: Grid): Field {
  const moves = (column: number, row: number): boolean =>
    column === grid.columnOf(index) && row >= grid.rowOf(index);
  return rearrange(field, (column, row) => [column, moves(column, row) ? row - rows : row], grid);
}

/** Pushes the column up from `index` and puts the cell in the gap. What leaves the top row is lost. */
export const insertCell = (field: Field, index: number, cell: Cell, grid: Grid = STANDARD_GRID): Field =>
  slide(field, index, 1, grid).with(index, cell);

/** Takes a cell out of its column, and moves what was above it down by one. */
export const deleteCell = (field: Field, index: number, grid: Grid = STANDARD_GRID): Field =>
  slide(field, index, -1, grid);

/** What is pushed over an edge is lost. */
export function shiftField(field: Field, columns: number, rows: number, grid: Grid = STANDARD_GRID): Field {
  return rearrange(field, (column, row) => [column - columns, row - rows], grid);
}

export const mirrorField = (field: Field, grid: Grid = STANDARD_GRID): Field =>
  rearrange(field, (column, row) => [grid.columns + 1 - column, row], grid);

/** Keeps the cells from the bottom left. */
export const resizeField = (field: Field, from: Grid, to: Grid): Field =>
  rearrange(field, (column, row) => [column, row], from, to);

export function swapColours(field: Field, a: Colour, b: Colour): Field {
  return field.map((cell) => (cell === a ? b : cell === b ? a : cell));
}
