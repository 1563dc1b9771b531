import { COLUMNS, ROWS, VISIBLE_ROWS, columnOf, isColour, rowOf, type Field } from '../engine/field.ts';

export const CELL = 100;
export const WIDTH = COLUMNS * CELL;
export const HEIGHT = ROWS * CELL;

export const centreX = (index: number): number => (columnOf(index) - 0.5) * CELL;
export const centreY = (index: number): number => (ROWS - rowOf(index) + 0.5) * CELL;
export const moveTo = (index: number): string => `translate(${centreX(index)} ${centreY(index)})`;

/** Which sides of a puyo join a like neighbour, as `layersOf` takes them. Cells in `loose` join nothing. */
export function joinsAt(field: Field, index: number, loose?: { has(index: number): boolean }): number {
  const canJoin = (at: number): boolean =>
    rowOf(at) <= VISIBLE_ROWS && field[at] === field[index] && !loose?.has(at);
  if (!isColour(field[index]) || !canJoin(index)) return 0;
  const column = columnOf(index);
  return [
    column < COLUMNS && canJoin(index + 1),
    canJoin(index - COLUMNS),
    column > 1 && canJoin(index - 1),
    canJoin(index + COLUMNS)
  ].reduce((joins, joined, side) => joins | (Number(joined) << side), 0);
}

/** The column and row under a pointer, over the board inside `within`. They may lie outside the field. */
export function pointedAt(within: Element, event: MouseEvent): { column: number; row: number } {
  const well = within.querySelector('.well')!.getBoundingClientRect();
  return {
    column: Math.floor(((event.clientX - well.left) / well.width) * COLUMNS) + 1,
    row: ROWS - Math.floor(((event.clientY - well.top) / well.height) * ROWS)
  };
}
