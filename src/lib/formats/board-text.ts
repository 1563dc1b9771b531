import type { Field } from '../engine/field.ts';
import { STANDARD_GRID, type Grid } from '../engine/grid.ts';

/** Board text: one line of letters a row, top row first, without the empty rows on top. */
export const formatField = (field: Field, grid: Grid = STANDARD_GRID): string =>
  grid.rowsOfField(field).join('\n');

/** The same, with one row for an empty field, so that it reads back. */
export const boardText = (field: Field, grid: Grid = STANDARD_GRID): string =>
  formatField(field, grid) || '.'.repeat(grid.columns);
