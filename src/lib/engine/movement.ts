import { COLUMNS, COLUMN_NUMBERS, ROWS, VISIBLE_ROWS, heightOf, heightsOf, type Field } from './field.ts';
import { CHILD_OFFSET, DIRECTIONS, PLACEMENTS, childColumn, samePlacement, type Placement } from './pair.ts';

/** A pair in the air: where its axis is, and where its child points. */
export interface Pose extends Placement {
  row: number;
  /** A turn was refused between two obstacles, so the next one is a quick turn. */
  primed?: boolean;
}

/** The six columns' heights. The pair passes over a column, never under a floating wall. */
export type Heights = readonly number[];
/** Left or right; for a turn, anticlockwise or clockwise. */
export type Way = -1 | 1;

export const SPAWN: Pose = Object.freeze({ column: 3, row: VISIBLE_ROWS, direction: 'up' });

export const isChoked = (field: Field): boolean => heightOf(field, SPAWN.column) >= SPAWN.row;

const isFree = (heights: Heights, column: number, row: number): boolean =>
  column >= 1 && column <= COLUMNS && row > heights[column - 1];

export function fits(heights: Heights, { column, row, direction }: Pose): boolean {
  const { columns, rows } = CHILD_OFFSET[direction];
  return row <= ROWS && isFree(heights, column, row) && isFree(heights, column + columns, row + rows);
}

/** Each of these returns the same pose when nothing can move. */
export function shift(heights: Heights, pose: Pose, way: Way): Pose {
  const moved = { column: pose.column + way, row: pose.row, direction: pose.direction };
  return fits(heights, moved) ? moved : pose;
}

export function fall(heights: Heights, pose: Pose): Pose {
  const moved = { ...pose, row: pose.row - 1 };
  return fits(heights, moved) ? moved : pose;
}

export function turn(heights: Heights, pose: Pose, way: Way, onePressQuickTurn: boolean = false): Pose {
  const { column, row } = pose;
  const direction = DIRECTIONS[(DIRECTIONS.indexOf(pose.direction) + way + 4) % 4];
  const { columns, rows } = CHILD_OFFSET[direction];
  const turned = { column, row, direction };
  if (fits(heights, turned)) return turned;
  const kicked = { column: column - columns, row: row - rows, direction };
  if (fits(heights, kicked)) return kicked;
  if (!columns) return pose;

  if (!pose.primed && !onePressQuickTurn) return { ...pose, primed: true };
  const swapped: Pose =
    pose.direction === 'up'
      ? { column, row: row + 1, direction: 'down' }
      : { column, row: row - 1, direction: 'up' };
  return fits(heights, swapped) ? swapped : pose;
}

/** Every pose that shifts, turns and falls can reach, the nearest first. */
export function reachablePoses(heights: Heights, start: Pose = SPAWN): Pose[] {
  const keyOf = ({ column, row, direction }: Pose): number =>
    4 * (COLUMNS * row + column) + DIRECTIONS.indexOf(direction);
  const poses = new Map(fits(heights, start) ? [[keyOf(start), start]] : []);
  for (const pose of poses.values()) {
    const moves: Pose[] = [];
    for (const way of [-1, 1] as const) moves.push(shift(heights, pose, way), turn(heights, pose, way, true));
    // Whatever a lower pair can reach, one in row 12 can too.
    if (pose.row > SPAWN.row) moves.push(fall(heights, pose));
    for (const next of moves) if (!poses.has(keyOf(next))) poses.set(keyOf(next), next);
  }
  return [...poses.values()];
}

/** The placements that a new pair can reach: 22 on a low field, fewer beside tall columns, none after a choke. */
export function legalPlacements(field: Field): Placement[] {
  const heights = heightsOf(field);
  // With row 12 clear, nothing is in the pair's way.
  if (Math.max(...heights) < SPAWN.row) return [...PLACEMENTS];
  const poses = reachablePoses(heights);
  return PLACEMENTS.filter((placement) => poses.some((pose) => samePlacement(pose, placement)));
}

export const isLegal = (field: Field, placement: Placement): boolean =>
  legalPlacements(field).some((legal) => samePlacement(legal, placement));

/** The columns that either half of a pair can be brought to. */
export function reachedColumns(field: Field): number[] {
  const legal = legalPlacements(field);
  return COLUMN_NUMBERS.filter((column) =>
    legal.some((placement) => placement.column === column || childColumn(placement) === column)
  );
}
