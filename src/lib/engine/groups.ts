import { COLUMNS, VISIBLE_ROWS, isColour, type Colour, type Field } from './field.ts';

export const POP_SIZE = 4;
const VISIBLE_CELLS = COLUMNS * VISIBLE_ROWS;

export interface Group {
  colour: Colour;
  cells: number[];
}

/** Each visible cell's neighbours. Row 13 touches nothing. */
export const NEIGHBOURS: readonly (readonly number[])[] = Array.from({ length: VISIBLE_CELLS }, (_, index) =>
  [
    index - COLUMNS,
    index + COLUMNS,
    index % COLUMNS > 0 ? index - 1 : -1,
    index % COLUMNS < COLUMNS - 1 ? index + 1 : -1
  ].filter((other) => other >= 0 && other < VISIBLE_CELLS)
);

/** Every set of touching puyos of one colour with at least `minimum` members. */
export function findGroups(field: Field, minimum: number = POP_SIZE): Group[] {
  const unseen = field.slice(0, VISIBLE_CELLS);
  const groups: Group[] = [];
  for (let start = 0; start < VISIBLE_CELLS; start++) {
    const colour = unseen[start];
    if (colour === '.' || !isColour(colour)) continue;
    unseen[start] = '.';
    const cells = [start];
    for (const cell of cells)
      for (const other of NEIGHBOURS[cell])
        if (unseen[other] === colour) {
          unseen[other] = '.';
          cells.push(other);
        }
    if (cells.length >= minimum) groups.push({ colour, cells });
  }
  return groups;
}
