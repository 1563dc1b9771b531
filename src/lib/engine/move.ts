import type { PlacedCell } from './field.ts';
import type { OjamaDrop, Placement } from './pair.ts';

/** What real-time play adds to a placement: the rows of soft drop, and the rate when the pair locked. */
export interface Timed {
  drop: number;
  rate: number;
  /** The clock once the move had played out. Games of the first release lack it. */
  seconds?: number;
}

export interface PairMove {
  kind: 'pair';
  placement: Placement;
  timed?: Timed;
}

export interface OjamaMove extends OjamaDrop {
  kind: 'ojama';
}

/** Painting between two moves: the cells that differ from the position before it, lowest first. */
export interface FieldEdit {
  kind: 'edit';
  cells: readonly PlacedCell[];
}

export type Move = PairMove | OjamaMove | FieldEdit;

export const pairMove = (placement: Placement): PairMove => ({ kind: 'pair', placement });

/** Of a node or a turn whose move is known to be a pair. */
export const placementIn = ({ move }: { move: Move }): Placement => (move as PairMove).placement;

/** The placements among some moves, without the ojama and edits. */
export const placementsOf = (played: readonly { move: Move }[]): Placement[] =>
  played.flatMap(({ move }) => (move.kind === 'pair' ? [move.placement] : []));

/** What those of the moves that were played in real time add to their placements. */
export const timesOf = (played: readonly { move: Move }[]): Timed[] =>
  played.flatMap(({ move }) => (move.kind === 'pair' && move.timed) || []);
