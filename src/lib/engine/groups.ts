import { isColour, type Colour, type Field } from './field.ts';
import { STANDARD_GRID, type Grid } from './grid.ts';

export const POP_SIZE = 4;

export interface Group {
  colour: Colour;
  cells: number[];
}

/** Those of the 6 × 12 field. */
export const NEIGHBOURS = STANDARD_GRID.neighbours;

/** Every set of touching puyos of one colour with at least `minimum` members. */
export function findGroups(
  field: Field,
  minimum: number = POP_SIZE,
  { neighbours, check }: Grid = STANDARD_GRID
): Group[] {
  check(field);
  const unseen = field.slice(0, neighbours.length);
  const groups: Group[] = [];
  for (let start = 0; start < neighbours.length; start++) {
    const colour = unseen[start];
    if (colour === '.' || !isColour(colour)) continue;
    unseen[start] = '.';
    const cells = [start];
    for (const cell of cells)
      for (const other of neighbours[cell])
        if (unseen[other] === colour) {
          unseen[other] = '.';
          cells.push(other);
        }
    if (cells.length >= minimum) groups.push({ colour, cells });
  }
  return groups;
}
