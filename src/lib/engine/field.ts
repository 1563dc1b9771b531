import { STANDARD_GRID } from './grid.ts';

/** The 6 × 12 field, for code that knows no other. Code for any size takes these from `gridOf(rules)`. */
export const {
  columns: COLUMNS,
  rows: ROWS,
  visibleRows: VISIBLE_ROWS,
  cellCount: CELL_COUNT,
  columnNumbers: COLUMN_NUMBERS,
  empty: EMPTY_FIELD,
  indexAt,
  isInField,
  columnOf,
  rowOf,
  heightOf,
  heightsOf,
  fieldFromRows,
  rowsOfField
} = STANDARD_GRID;

export const COLOURS = ['R', 'G', 'B', 'Y', 'P'] as const;
/** Empty, the colours, then ojama, point, hard, sun, iron and wall. */
export const CELLS = ['.', ...COLOURS, 'O', 'N', 'H', 'S', 'I', 'W'] as const;

export type Colour = (typeof COLOURS)[number];
export type Cell = (typeof CELLS)[number];
/** Row by row from the bottom left: 78 cells, unless the rules give another size. */
export type Field = readonly Cell[];

export const isColour = (cell: string | undefined): cell is Colour => COLOURS.includes(cell as Colour);

export const isEmptyField = (field: Field): boolean => field.every((cell) => cell === '.');
/** The cells that are not empty, ojama included. */
export const puyosIn = (field: Field): number => field.filter((cell) => cell !== '.').length;
export const sameField = (a: Field, b: Field): boolean =>
  a.length === b.length && a.every((cell, index) => cell === b[index]);

export function withCell(field: Field, index: number, cell: Cell): Field {
  return field[index] === cell ? field : withCells(field, [{ index, cell }]);
}

/** A puyo that is dropped on a field to complete its chain or set it off. */
export interface AddedPuyo {
  column: number;
  colour: Colour;
}

/** A cell of the field, and what it holds. */
export interface PlacedCell {
  index: number;
  cell: Cell;
}

/** A cell above the field is lost. */
export function withCells(field: Field, cells: readonly PlacedCell[]): Field {
  const changed = [...field];
  for (const { index, cell } of cells) if (index < field.length) changed[index] = cell;
  return changed;
}

/** The cells that turn `from` into `to`, lowest first. */
export const differences = (from: Field, to: Field): PlacedCell[] =>
  to.flatMap((cell, index) => (cell === from[index] ? [] : [{ index, cell }]));

/** Rows of six letters with slashes between them, top row first, as fields are written in the source. */
export const fieldFromSlashes = (rows: string): Field => fieldFromRows(rows.split('/'));
