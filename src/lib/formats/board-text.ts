import { COLUMNS, ROWS, fieldFromRows, isCell, rowsOfField, type Field } from '../engine/field.ts';
import { refuse } from './problems.ts';

/** Board text: one line of six letters a row, top row first, without the empty rows on top. */
export const formatField = (field: Field): string => rowsOfField(field).join('\n');

export function parseField(text: string): Field {
  const rows = text
    .toUpperCase()
    .split(/[\s/]+/)
    .filter(Boolean);
  rows.forEach((letters, index) => {
    const cells = [...letters];
    const unknown = cells.findIndex((letter) => !isCell(letter));
    if (unknown >= 0) refuse('unknownCell', { row: index + 1, column: unknown + 1, text: cells[unknown] });
    if (cells.length !== COLUMNS) refuse('rowLength', { row: index + 1, length: cells.length });
  });
  if (rows.length > ROWS) refuse('tooManyRows', { rows: rows.length });
  return fieldFromRows(rows);
}
