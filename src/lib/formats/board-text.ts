import { rowsOfField, type Cell, type Field } from '../engine/field.ts';

/** Board text: one line of six letters a row, top row first, without the empty rows on top. */
export const formatField = (field: Field): string => rowsOfField(field).join('\n');

/** The same, with one row for an empty field, so that it reads back. */
export const boardText = (field: Field): string => formatField(field) || '......';

const EMOJI: Record<Cell, string> = {
  '.': '⬛',
  R: '🔴',
  G: '🟢',
  B: '🔵',
  Y: '🟡',
  P: '🟣',
  O: '⚪',
  N: '⭐',
  H: '🧊',
  S: '🌞',
  I: '🔩',
  W: '🧱'
};

export const emojiText = (field: Field): string =>
  boardText(field).replace(/./g, (cell) => EMOJI[cell as Cell]);
