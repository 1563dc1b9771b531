import { POP_SIZE } from './groups.ts';
import { DEFAULT_RATE, marginTableOf, rateAt } from './scoring/ojama.ts';
import type { Scoring } from './scoring/scoring.ts';
import type { Size } from './size.ts';

export const MAX_RATE = 999;
export const MAX_MATCH_SECONDS = 999;

export const POP_SIZES = [2, 3, 4, 5, 6] as const;

export interface Rules {
  /** How many touching puyos of one colour pop. */
  popSize: (typeof POP_SIZES)[number];
  scoring: Scoring;
  /** Points for one ojama. */
  rate: number;
  /** When not null, the margin table picks the rate from this match time. */
  matchSeconds: number | null;
  /** An earlier all clear is waiting to be paid with the first link. */
  allClearHeld: boolean;
  allClearPaid: 'nextChain' | 'atOnce';
  /** Points that earlier chains and soft drops have not yet turned into ojama. */
  carried: number;
  /** Left out for 6 × 12 with one hidden row. */
  size?: Size;
}

/** Tsu at its own rate, with nothing carried or held. */
export const TSU_RULES: Rules = Object.freeze({
  popSize: POP_SIZE,
  scoring: Object.freeze({ game: 'tsu' }),
  rate: DEFAULT_RATE,
  matchSeconds: null,
  allClearHeld: false,
  allClearPaid: 'nextChain',
  carried: 0
});

/** What a new chapter starts with, and what a program's rules are completed from. */
export const DEFAULT_RULES: Rules = TSU_RULES;

/** A rule set at its game's own rate, with nothing carried or held. */
export const rulesOfSet = (popSize: Rules['popSize'], scoring: Scoring): Rules => ({
  ...TSU_RULES,
  popSize,
  scoring,
  rate: marginTableOf(scoring)[0].rate
});

/** Whether they score and pop as Tsu does, at whatever rate and size. */
export const isTsu = ({ scoring, popSize }: Rules): boolean => scoring.game === 'tsu' && popSize === POP_SIZE;

export const rateOf = (rules: Rules): number =>
  rules.matchSeconds === null ? rules.rate : rateAt(rules.matchSeconds, marginTableOf(rules.scoring));
