import { COLUMNS, columnOf, rowOf } from '../engine/field.ts';
import type { Layout } from './layouts.ts';

export type LinkRole = 'trigger' | 'base' | 'turn' | 'tail';

/** Columns that a chain must travel, to a wall and away again, to have turned there. */
const TURN_WIDTH = 1.25;
/** A link with a puyo this low is on the ground floor. */
const GROUND_ROWS = 2;
const WALLS = [1, COLUMNS];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const middleOf = (cells: number[]): number => mean(cells.map(columnOf));
const touches = (cells: number[], wall: number): boolean => cells.some((cell) => columnOf(cell) === wall);

/** The first link after the ground floor has reached its far wall. */
function tailStart(links: number[][], formLink: number, base?: Layout): number {
  const grounded = links.findIndex((cells) => cells.some((cell) => rowOf(cell) <= GROUND_ROWS));
  const first = formLink < 0 ? grounded : formLink;
  if (first < 0) return links.length;
  const travels = links.slice(first).map((cells) => middleOf(cells) - middleOf(links[first]));
  const leftwards = formLink < 0 ? -Math.min(...travels) > Math.max(...travels) : base?.mirrored;
  const reached = links.findIndex((cells, nth) => nth >= first && touches(cells, leftwards ? 1 : COLUMNS));
  return reached < 0 ? links.length : reached + 1;
}

/** Whether a link is one of a run at a wall that the chain comes to and leaves again. */
function reverses(links: number[][], nth: number): boolean {
  return WALLS.some((wall) => {
    if (!touches(links[nth], wall)) return false;
    const distances = links.map((cells) => Math.abs(middleOf(cells) - wall));
    const away = (distance: number): boolean => distance >= distances[nth] + TURN_WIDTH;
    return distances.slice(0, nth).some(away) && distances.slice(nth + 1).some(away);
  });
}

/** The role of each link, given the cells where its puyos stand before the chain. */
export function linkRoles(links: number[][], base?: Layout): LinkRole[] {
  const linksOfForm = base?.groups.map(([cell]) => links.findIndex((cells) => cells.includes(cell))) ?? [];
  const tail = tailStart(links, linksOfForm[0] ?? -1, base);
  // A corner form is built to be the turn, even before anything leads into it.
  const inCorner = (nth: number): boolean =>
    base?.form.kind === 'wall' &&
    linksOfForm.includes(nth) &&
    touches(links[nth], base.mirrored ? COLUMNS : 1);
  return links.map((_, nth) => {
    if (nth === 0) return 'trigger';
    if (nth >= tail) return 'tail';
    return inCorner(nth) || reverses(links, nth) ? 'turn' : 'base';
  });
}

/** The cell nearest the middle of some cells. */
export function centreOf(cells: number[]): number {
  const column = middleOf(cells);
  const row = mean(cells.map(rowOf));
  const distance = (cell: number): number => Math.hypot(columnOf(cell) - column, rowOf(cell) - row);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}
