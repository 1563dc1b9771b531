import type { Cell, Field } from '../engine/field.ts';
import { STANDARD_GRID, type Grid } from '../engine/grid.ts';
import { boardText } from './board-text.ts';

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

export const emojiText = (field: Field, grid: Grid = STANDARD_GRID): string =>
  boardText(field, grid).replace(/./g, (cell) => EMOJI[cell as Cell]);
