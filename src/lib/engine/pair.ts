import type { Colour } from './field.ts';

/** The axis, then the child. */
export type Pair = `${Colour}${Colour}`;

export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The axis's column, 1 to 6, and where the child is. */
export interface Placement {
  column: number;
  direction: Direction;
}

/** How many ojama fall in each of the six columns. */
export interface OjamaDrop {
  ojama: number[];
}

export type QueueItem = Pair | OjamaDrop;

/** One of the real game's sequences. */
export interface Deal {
  seed: number;
  colours: 3 | 4 | 5;
  /** How many of its pairs have already been used. */
  skip?: number;
}

export const CHILD_OFFSET: Record<Direction, { columns: number; rows: number }> = {
  up: { columns: 0, rows: 1 },
  right: { columns: 1, rows: 0 },
  down: { columns: 0, rows: -1 },
  left: { columns: -1, rows: 0 }
};

export const isPair = (item: QueueItem): item is Pair => typeof item === 'string';
export const ojamaIn = ({ ojama }: OjamaDrop): number => ojama.reduce((sum, count) => sum + count);
export const coloursOf = (pair: Pair): [axis: Colour, child: Colour] => [
  pair[0] as Colour,
  pair[1] as Colour
];
export const childColumn = ({ column, direction }: Placement): number =>
  column + CHILD_OFFSET[direction].columns;
export const samePlacement = (a: Placement, b: Placement): boolean =>
  a.column === b.column && a.direction === b.direction;

/** The 22 placements that keep both halves between the walls. */
export const PLACEMENTS: readonly Placement[] = [1, 2, 3, 4, 5, 6]
  .flatMap((column) => DIRECTIONS.map((direction) => Object.freeze({ column, direction })))
  .filter((placement) => childColumn(placement) >= 1 && childColumn(placement) <= 6);

/** The index in PLACEMENTS, or -1 for a placement through a wall. */
export const placementIndex = (placement: Placement): number =>
  PLACEMENTS.findIndex((other) => samePlacement(other, placement));
