import { ROWS, heightsOf, type Field } from '../engine/field.ts';

const FEWEST = 7;
/** Above this there is little to gain. */
const MOST = 9;
/** For a trigger, a pair in hand or the call of a link. */
const SPARE = 3;

export const topOfPile = (field: Field): number => Math.max(...heightsOf(field));

/** How many rows to show of a pile this high and of a mark in this row, so that a low form is drawn large. */
export function rowsToShow(height: number, marked: number = 0): number {
  const rows = Math.max(FEWEST, height + SPARE, marked);
  return rows > MOST ? ROWS : rows;
}
