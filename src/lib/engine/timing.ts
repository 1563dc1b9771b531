import { VISIBLE_ROWS, heightOf, type Field } from './field.ts';
import type { Fall } from './gravity.ts';
import { STANDARD_GRID, type Grid } from './grid.ts';
import { childColumn, type Placement } from './pair.ts';

// Frames of the Tsu rule in Puyo Puyo Champions.

/** The phases of a link, in order. The last two happen only if something falls. */
export const LINK_PHASES = { pop: 44, gap: 11, fallPerRow: 2, settle: 23 } as const;

/** For 1 to 11 rows as measured. The last, for a half that falls from row 13, is extrapolated. */
const SPLIT_FRAMES = [19, 24, 28, 31, 34, 37, 40, 42, 44, 46, 48, 50];

/** In rows; 0 if nothing falls. */
export const longestFall = (falls: readonly Fall[], { rowOf }: Grid = STANDARD_GRID): number =>
  falls.reduce((rows, { from, to }) => Math.max(rows, rowOf(from) - rowOf(to)), 0);

/** How long a link lasts, given the falls after its pop. */
export function linkFrames(falls: readonly Fall[], grid: Grid = STANDARD_GRID): number {
  const { pop, gap, fallPerRow, settle } = LINK_PHASES;
  const rows = longestFall(falls, grid);
  return pop + gap + (rows ? fallPerRow * rows + settle : 0);
}

/** From a pair's appearing to the next one's at best speed, before any split or chain. */
export function placementFrames(field: Field, placement: Placement): number {
  const { column, direction } = placement;
  const floor = Math.max(heightOf(field, column), heightOf(field, childColumn(placement)));
  const row = floor + (direction === 'down' ? 2 : 1);
  return 28 + 2 * Math.max(0, VISIBLE_ROWS - row) + 2 * Math.abs(column - 3);
}

/** What a split of one row or more adds to a placement. */
export const splitFrames = (rows: number): number => SPLIT_FRAMES[Math.min(rows, SPLIT_FRAMES.length) - 1];
