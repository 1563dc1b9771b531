import type { Field } from '../engine/field.ts';
import type { Pair } from '../engine/pair.ts';
import { rank, type Ranked, type Suggestion } from './rank.ts';
import type { SearchOptions } from './slices.ts';
import { STRENGTHS, type Budget, type Strength } from './strengths.ts';
import { STYLES, type Style } from './styles.ts';

export type { Ranked, Suggestion };

export interface SuggestOptions extends SearchOptions {
  budget?: Strength | Budget;
  /** Picks the guesses at the pairs to come. */
  seed?: number;
  /** The coach builds until it can fire this score, or runs out of room. */
  target?: number;
  /** How it builds: `free` if left out. */
  style?: Style;
}

const DEFAULT_TARGET = 100_000;
const LIMITS: Budget = { width: 1024, depth: 64, queues: 1000 };

function checked(budget: Strength | Budget): Budget {
  const chosen = typeof budget === 'string' ? STRENGTHS[budget] : budget;
  if (!chosen)
    throw new RangeError(`The strengths are ${Object.keys(STRENGTHS).join(', ')}, not "${budget}".`);
  for (const [name, most] of Object.entries(LIMITS) as [keyof Budget, number][])
    if (!Number.isInteger(chosen[name]) || chosen[name] < 1 || chosen[name] > most)
      throw new RangeError(`The budget's ${name} must be a whole number from 1 to ${most}.`);
  return chosen;
}

/** As `suggest`, with how far each placement falls short of the first. */
export async function weighPlacements(
  field: Field,
  pairs: readonly Pair[],
  options: SuggestOptions = {}
): Promise<Ranked[]> {
  const { budget = 'normal', style = 'free', seed = 1, target = DEFAULT_TARGET } = options;
  if (!STYLES.includes(style)) throw new RangeError(`The styles are ${STYLES.join(', ')}, not "${style}".`);
  return rank(field, pairs, { ...options, budget: checked(budget), style, seed, target });
}

/**
 * Every legal placement of the first pair that gives a different field, best first. Only the pairs given are seen.
 * Rejects with a SearchError for cells that the search lacks, or where WebAssembly has no SIMD.
 */
export async function suggest(
  field: Field,
  pairs: readonly Pair[],
  options: SuggestOptions = {}
): Promise<Suggestion[]> {
  const ranked = await weighPlacements(field, pairs, options);
  return ranked.map(({ placement, leadsTo }) => ({ placement, leadsTo }));
}
