import { DEFAULT_RATE, rateAt } from './ojama.ts';

export const MAX_RATE = 999;
export const MAX_MATCH_SECONDS = 999;

export interface Rules {
  /** Points for one ojama. */
  rate: number;
  /** When not null, the margin table picks the rate from this match time. */
  matchSeconds: number | null;
  /** An earlier all clear is waiting to be paid with the first link. */
  allClearHeld: boolean;
  allClearPaid: 'nextChain' | 'atOnce';
  /** Points that earlier chains and soft drops have not yet turned into ojama. */
  carried: number;
}

export const DEFAULT_RULES: Rules = Object.freeze({
  rate: DEFAULT_RATE,
  matchSeconds: null,
  allClearHeld: false,
  allClearPaid: 'nextChain',
  carried: 0
});

export function completeRules(given: Partial<Rules>): Rules {
  const rules: Rules = {
    rate: given.rate ?? DEFAULT_RULES.rate,
    matchSeconds: given.matchSeconds ?? null,
    allClearHeld: given.allClearHeld ?? false,
    allClearPaid: given.allClearPaid ?? DEFAULT_RULES.allClearPaid,
    carried: given.carried ?? 0
  };
  if (!Number.isInteger(rules.rate) || rules.rate < 1)
    throw new RangeError(`The rate must be a whole number from 1, not ${rules.rate}.`);
  return rules;
}

export const rateOf = (rules: Rules): number =>
  rules.matchSeconds === null ? rules.rate : rateAt(rules.matchSeconds);
