import type { Field } from '../../engine/field.ts';
import { STANDARD_GRID, type Grid } from '../../engine/grid.ts';
import { refuse } from '../problems.ts';

// Every other site lists cells from the top left, so these work on strings of our letters in that order.

export const lettersOf = (field: Field, grid: Grid = STANDARD_GRID): string =>
  grid.rowsOfField(field).join('');

/** The letters end at the bottom right. */
export function fieldOfLetters(letters: string, grid: Grid = STANDARD_GRID): Field {
  const { columns, rows, cellCount } = grid;
  if (letters.length > cellCount)
    refuse('tooManyRows', { rows: Math.ceil(letters.length / columns), limit: rows });
  const all = letters.padStart(cellCount, '.');
  return grid.fieldFromRows(
    Array.from({ length: rows }, (_, row) => all.slice(row * columns, (row + 1) * columns))
  );
}

/** Each character's place in the alphabet. */
export function valuesOf(text: string, alphabet: string): number[] {
  return [...text].map((character) =>
    alphabet.includes(character) ? alphabet.indexOf(character) : refuse('urlCharacter', { text: character })
  );
}

/** Swaps each character of `from` for the one at the same place in `to`. */
export const recode = (text: string, from: string, to: string): string =>
  valuesOf(text, from)
    .map((value) => to[value])
    .join('');

/** The short form of puyop and Ishikawa: two cells a character. */
export function readCellPairs(text: string, alphabet: string, cells: string): Field {
  const letters = valuesOf(text, alphabet).map((value) =>
    [value >> 3, value & 7]
      .map((code) => cells[code] ?? refuse('urlCharacter', { text: alphabet[value] }))
      .join('')
  );
  return fieldOfLetters(letters.join(''));
}

export const SHORT_CELLS = '.RGBYPO';
export const DIGITS = '0123456789';

/** The short form where it will do, and otherwise a mark and whole rows of digits. */
export function writeCells(field: Field, alphabet: string, longMark: string, longCells: string): string {
  const letters = lettersOf(field).replace(/[NS]/g, 'O');
  if (/[HIW]/.test(letters)) return longMark + recode(letters, longCells, DIGITS);
  const code = (two: string): string =>
    alphabet[8 * SHORT_CELLS.indexOf(two[0]) + SHORT_CELLS.indexOf(two[1])];
  return letters.replace(/../g, code).replace(/^0+/, '');
}
