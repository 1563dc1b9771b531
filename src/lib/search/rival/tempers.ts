import type { Weights } from '../coach/weights.ts';
import LEARNT from './temper.json' with { type: 'json' };

/** How the rival weighs its choices. Amounts are log odds, and scripts/learn-rival.ts finds them. */
export interface Temper extends Weights {
  // Added to a short chain and to a long one, and taken off for each pair that either waits for.
  short: number;
  long: number;
  delay: number;
  // What a building move loses if it leads to no chain at all, and for each link that its fields lag behind the best.
  votes: number;
  standing: number;
  /** The share that a building move's own odds have against those of the best, with no ojama due. */
  ownOdds: number;
}

export const TEMPER: Temper = LEARNT;
