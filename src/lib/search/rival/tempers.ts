import type { Weights } from '../coach/weights.ts';

/** How the rival weighs its choices. Amounts are log odds unless they say otherwise. */
export const TEMPER = {
  // Added to a short chain and to a long one, and taken off for each pair that either waits for.
  short: -0.1,
  long: -0.1,
  delay: 0.03,
  // What a building move loses if it leads to no chain at all, and for each link that its fields lag behind the best.
  votes: 1.5,
  standing: 0.1,
  // How far a building move's own odds count against those of the best, with no ojama due.
  ownOdds: 0.3,
  // The search for the opponent's replies: its share of the width, its depth, and for how many pairs every pop is tried.
  replyWidth: 0.15,
  replyDepth: 6,
  replySharp: 4,
  sharpFrom: 12,
  weights: { waste: 0, split: -60 } as Partial<Weights>
};

export type Temper = typeof TEMPER;
