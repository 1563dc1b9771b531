import type { Field } from '../../engine/field.ts';
import type { Pair } from '../../engine/pair.ts';
import { rank, type RankOptions, type Ranked, type Suggestion } from './rank.ts';
import type { SearchOptions } from '../kernel/slices.ts';
import { STRENGTHS, type Budget, type Strength } from './strengths.ts';
import type { Style, StyleOrForm } from './styles.ts';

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

/** Within the app, the coach can aim at any form too. */
export interface CoachOptions extends Omit<SuggestOptions, 'style'>, Pick<RankOptions, 'missingFrom'> {
  style?: StyleOrForm;
}

const DEFAULT_TARGET = 100_000;

/** As `suggest`, with how far each placement falls short of the first. */
export async function weighPlacements(
  field: Field,
  pairs: readonly Pair[],
  options: CoachOptions = {}
): Promise<Ranked[]> {
  const { budget = 'normal', style = 'free', seed = 1, target = DEFAULT_TARGET } = options;
  const chosen = typeof budget === 'string' ? STRENGTHS[budget] : budget;
  return rank(field, pairs, { ...options, budget: chosen, style, seed, target });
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
