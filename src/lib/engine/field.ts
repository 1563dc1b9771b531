export const COLUMNS = 6;
export const ROWS = 13;
export const VISIBLE_ROWS = 12;
export const CELL_COUNT = COLUMNS * ROWS;

export const COLOURS = ['R', 'G', 'B', 'Y', 'P'] as const;
/** Empty, the colours, then ojama, point, hard, sun, iron and wall. */
export const CELLS = ['.', ...COLOURS, 'O', 'N', 'H', 'S', 'I', 'W'] as const;

export type Colour = (typeof COLOURS)[number];
export type Cell = (typeof CELLS)[number];
/** 78 cells, row by row from the bottom left. */
export type Field = readonly Cell[];

export const EMPTY_FIELD: Field = Object.freeze(Array<Cell>(CELL_COUNT).fill('.'));
export const COLUMN_NUMBERS: readonly number[] = [1, 2, 3, 4, 5, 6];

export const indexAt = (column: number, row: number): number => (row - 1) * COLUMNS + column - 1;
export const isInField = (column: number, row: number): boolean =>
  column >= 1 && column <= COLUMNS && row >= 1 && row <= ROWS;
export const columnOf = (index: number): number => (index % COLUMNS) + 1;
export const rowOf = (index: number): number => Math.floor(index / COLUMNS) + 1;

export const isColour = (cell: string | undefined): cell is Colour => COLOURS.includes(cell as Colour);

export const isEmptyField = (field: Field): boolean => field.every((cell) => cell === '.');
export const sameField = (a: Field, b: Field): boolean => a.every((cell, index) => cell === b[index]);

/** The row of a column's highest cell, or 0. */
export function heightOf(field: Field, column: number): number {
  let row = ROWS;
  while (row > 0 && field[indexAt(column, row)] === '.') row--;
  return row;
}

export const heightsOf = (field: Field): number[] => COLUMN_NUMBERS.map((column) => heightOf(field, column));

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

export function withCells(field: Field, cells: readonly PlacedCell[]): Field {
  const changed = [...field];
  for (const { index, cell } of cells) changed[index] = cell;
  return changed;
}

/** The cells that turn `from` into `to`, lowest first. */
export const differences = (from: Field, to: Field): PlacedCell[] =>
  to.flatMap((cell, index) => (cell === from[index] ? [] : [{ index, cell }]));

/** Rows of six letters, top row first, resting on the floor. The caller vouches for them. */
export function fieldFromRows(rows: readonly string[]): Field {
  return [...[...rows].reverse().join('').padEnd(CELL_COUNT, '.')] as Cell[];
}

/** The same, with slashes between the rows, as fields are written in the source. */
export const fieldFromSlashes = (rows: string): Field => fieldFromRows(rows.split('/'));

/** The field as rows of letters, top row first, without the empty rows on top. */
export function rowsOfField(field: Field): string[] {
  const rows: string[] = [];
  for (let row = Math.max(...heightsOf(field)); row >= 1; row--)
    rows.push(field.slice(indexAt(1, row), indexAt(1, row + 1)).join(''));
  return rows;
}
