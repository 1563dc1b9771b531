import type { Cell, Field } from './field.ts';
import { STANDARD_SIZE, type Size, type Sized } from './size.ts';

/** Where the cells of one size of field lie. Columns and rows count from 1, at the bottom left. */
export interface Grid {
  size: Size;
  columns: number;
  /** The hidden ones included. */
  rows: number;
  visibleRows: number;
  cellCount: number;
  columnNumbers: readonly number[];
  empty: Field;
  /** Each visible cell's. The hidden rows touch nothing. */
  neighbours: readonly (readonly number[])[];
  indexAt: (column: number, row: number) => number;
  isInField: (column: number, row: number) => boolean;
  columnOf: (index: number) => number;
  rowOf: (index: number) => number;
  /** The row of a column's highest cell, or 0. */
  heightOf: (field: Field, column: number) => number;
  heightsOf: (field: Field) => number[];
  /** Rows of letters, top row first, resting on the floor. The caller vouches for them. */
  fieldFromRows: (rows: readonly string[]) => Field;
  /** The field as rows of letters, top row first, without the empty rows on top. */
  rowsOfField: (field: Field) => string[];
  /** Throws a RangeError for a field of another length, which would otherwise be misread in silence. */
  check: (field: Field) => void;
}

function makeGrid(size: Size): Grid {
  const { columns, rows: visibleRows, hidden } = size;
  const rows = visibleRows + hidden;
  const cellCount = columns * rows;
  const visibleCells = columns * visibleRows;
  const columnNumbers = Array.from({ length: columns }, (_, before) => before + 1);
  const indexAt = (column: number, row: number): number => (row - 1) * columns + column - 1;

  function check(field: Field): void {
    if (field.length !== cellCount)
      throw new RangeError(
        `A field of ${columns} × ${visibleRows} has ${cellCount} cells, not ${field.length}.`
      );
  }

  function heightOf(field: Field, column: number): number {
    check(field);
    let row = rows;
    for (let index = indexAt(column, row); row > 0 && field[index] === '.'; index -= columns) row--;
    return row;
  }

  const heightsOf = (field: Field): number[] => columnNumbers.map((column) => heightOf(field, column));

  function rowsOfField(field: Field): string[] {
    const lines: string[] = [];
    for (let row = Math.max(...heightsOf(field)); row >= 1; row--)
      lines.push(field.slice(indexAt(1, row), indexAt(1, row + 1)).join(''));
    return lines;
  }

  return {
    size,
    columns,
    rows,
    visibleRows,
    cellCount,
    columnNumbers,
    empty: Object.freeze(Array<Cell>(cellCount).fill('.')),
    neighbours: Array.from({ length: visibleCells }, (_, index) =>
      [
        index - columns,
        index + columns,
        index % columns > 0 ? index - 1 : -1,
        index % columns < columns - 1 ? index + 1 : -1
      ].filter((other) => other >= 0 && other < visibleCells)
    ),
    indexAt,
    isInField: (column, row) => column >= 1 && column <= columns && row >= 1 && row <= rows,
    columnOf: (index) => (index % columns) + 1,
    rowOf: (index) => Math.floor(index / columns) + 1,
    heightOf,
    heightsOf,
    fieldFromRows: (lines) => [...[...lines].reverse().join('').padEnd(cellCount, '.')] as Cell[],
    rowsOfField,
    check
  };
}

const keyOf = ({ columns, rows, hidden }: Size): string => `${columns} ${rows} ${hidden}`;

export const STANDARD_GRID: Grid = makeGrid(STANDARD_SIZE);

const grids = new Map([[keyOf(STANDARD_SIZE), STANDARD_GRID]]);

/** One size has one grid, so `===` compares sizes. */
export function gridOf({ size }: Sized): Grid {
  if (!size) return STANDARD_GRID;
  const key = keyOf(size);
  if (!grids.has(key)) grids.set(key, makeGrid({ ...size }));
  return grids.get(key)!;
}
