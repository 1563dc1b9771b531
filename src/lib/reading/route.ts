import { COLUMNS, columnOf, rowOf } from '../engine/field.ts';
import { STANDARD_GRID, type Grid } from '../engine/grid.ts';
import type { Layout } from './layouts.ts';

export type LinkRole = 'trigger' | 'upper' | 'turn' | 'base' | 'tail';

/** Columns that a chain must travel, to a wall and away again, to have turned there. */
const TURN_WIDTH = 1.25;
/** A turn of several layers keeps within the three columns at its wall. */
const TURN_REACH = 2;
/** A link with a puyo this low is on the ground floor. */
const GROUND_ROWS = 2;
const BASE_ROWS = 4;
const WALLS = [1, COLUMNS];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const middleOf = (cells: number[]): number => mean(cells.map(columnOf));
const touches = (cells: number[], wall: number): boolean => cells.some((cell) => columnOf(cell) === wall);
const opposite = (wall: number): number => COLUMNS + 1 - wall;

const firstFrom = (links: number[][], from: number, fits: (cells: number[]) => boolean): number =>
  links.findIndex((cells, nth) => nth >= from && fits(cells));

/** The first link after the ground floor, which the chain enters at link `first`, has reached its far wall. */
function tailAfter(links: number[][], first: number, farWall: number): number {
  const reached = firstFrom(links, first, (cells) => touches(cells, farWall));
  if (reached < 0) return links.length;
  // A chain that crosses the whole field again, and goes on from there, has climbed a floor and not ended.
  const back = firstFrom(links.slice(0, -1), reached + 2, (cells) => touches(cells, opposite(farWall)));
  return back < 0 ? reached + 1 : tailFrom(links, back);
}

/** Where the tail starts, for a chain whose way along the ground floor no form tells. */
function tailFrom(links: number[][], from: number): number {
  const first = firstFrom(links, from, (cells) => cells.some((cell) => rowOf(cell) <= GROUND_ROWS));
  if (first < 0) return links.length;
  const travels = links.slice(first).map((cells) => middleOf(cells) - middleOf(links[first]));
  return tailAfter(links, first, -Math.min(...travels) > Math.max(...travels) ? 1 : COLUMNS);
}

/** The links at a wall that the chain comes to and leaves again, with those between them that stay near it. */
function turnsAt(links: number[][], wall: number): number[] {
  const distances = links.map((cells) => Math.abs(middleOf(cells) - wall));
  const reversing = [...links.keys()].filter((nth) => {
    const away = (distance: number): boolean => distance >= distances[nth] + TURN_WIDTH;
    return (
      touches(links[nth], wall) && distances.slice(0, nth).some(away) && distances.slice(nth + 1).some(away)
    );
  });
  return reversing.flatMap((nth, order) => {
    const between = [...links.keys()].slice(nth + 1, reversing[order + 1] ?? 0);
    return between.every((link) => distances[link] <= TURN_REACH) ? [nth, ...between] : [nth];
  });
}

/** Rows count from the chain's lowest puyo, since it may stand on ojama. */
function isUpstairs(cells: number[], lowestRow: number): boolean {
  const rows = cells.map((cell) => rowOf(cell) - lowestRow + 1);
  return Math.min(...rows) > GROUND_ROWS && rows.filter((row) => row <= BASE_ROWS).length < rows.length / 2;
}

/** The role of each link, given the cells where its puyos stand before the chain. */
export function linkRoles(links: number[][], base?: Layout): LinkRole[] {
  const linksOfForm = base?.groups.map(([cell]) => links.findIndex((cells) => cells.includes(cell))) ?? [];
  const formWall = base?.mirrored ? COLUMNS : 1;
  const tail =
    linksOfForm[0] >= 0 ? tailAfter(links, linksOfForm[0], opposite(formWall)) : tailFrom(links, 0);
  // A tail that doubles back makes no turn of the link before it.
  const turns = WALLS.flatMap((wall) => turnsAt(links.slice(0, tail), wall));
  // A corner form is built to be the turn, even before anything leads into it.
  const inCorner = (nth: number): boolean =>
    base?.form.kind === 'wall' && linksOfForm.includes(nth) && touches(links[nth], formWall);
  const lowestRow = Math.min(...links.flat().map(rowOf));
  return links.map((cells, nth) => {
    if (nth === 0) return 'trigger';
    if (nth >= tail) return 'tail';
    if (inCorner(nth) || turns.includes(nth)) return 'turn';
    return isUpstairs(cells, lowestRow) ? 'upper' : 'base';
  });
}

/** The cell nearest the middle of some cells. */
export function centreOf(cells: number[], { columnOf, rowOf }: Grid = STANDARD_GRID): number {
  const column = mean(cells.map(columnOf));
  const row = mean(cells.map(rowOf));
  const distance = (cell: number): number => Math.hypot(columnOf(cell) - column, rowOf(cell) - row);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}
