import {
  COLUMNS,
  columnOf,
  indexAt,
  isInField,
  rowOf,
  type Cell,
  type Colour,
  type Field
} from '../engine/field.ts';

/** Builds a field by saying, for each cell, where its content comes from. */
function rearrange(field: Field, source: (column: number, row: number) => [number, number]): Field {
  return field.map((_, index) => {
    const [column, row] = source(columnOf(index), rowOf(index));
    return isInField(column, row) ? field[indexAt(column, row)] : '.';
  });
}

const atOrAbove = (index: number, column: number, row: number): boolean =>
  column === columnOf(index) && row >= rowOf(index);

/** Pushes the column up from `index` and puts the cell in the gap. What leaves row 13 is lost. */
export function insertCell(field: Field, index: number, cell: Cell): Field {
  const raised = rearrange(field, (column, row) => [column, atOrAbove(index, column, row) ? row - 1 : row]);
  return raised.map((old, at) => (at === index ? cell : old));
}

/** Takes a cell out of its column, and moves what was above it down by one. */
export function deleteCell(field: Field, index: number): Field {
  return rearrange(field, (column, row) => [column, atOrAbove(index, column, row) ? row + 1 : row]);
}

/** What is pushed over an edge is lost. */
export function shiftField(field: Field, columns: number, rows: number): Field {
  return rearrange(field, (column, row) => [column - columns, row - rows]);
}

export const mirrorField = (field: Field): Field =>
  rearrange(field, (column, row) => [COLUMNS + 1 - column, row]);

export function swapColours(field: Field, a: Colour, b: Colour): Field {
  return field.map((cell) => (cell === a ? b : cell === b ? a : cell));
}
