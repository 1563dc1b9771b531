import type { ComparedMoves, Fault } from './faults.ts';

export interface RoundSlip extends ComparedMoves {
  /** The chance of winning after each, from one search. */
  chances: { better: number; played: number };
}

/** A second look is larger than the first, and guesses other pairs. */
export type ReviewPass = 'first' | 'second';

/** The least chance of winning that a slip gives away. One with nothing to show for it must give away more. */
export const LEAST_LOSS = { named: 0.1, weaker: 0.2 };

export const lossOf = ({ chances }: Pick<RoundSlip, 'chances'>): number => chances.better - chances.played;
export const leastLossOf = ({ kind }: Fault): number => LEAST_LOSS[kind === 'weaker' ? kind : 'named'];
