import { resolveChain } from '../engine/chain.ts';
import type { Field } from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { landPair } from '../engine/landing.ts';
import { legalPlacements } from '../engine/movement.ts';
import type { Pair, Placement } from '../engine/pair.ts';
import { scatteredRandom } from '../engine/random.ts';
import { DEFAULT_RULES } from '../engine/rules.ts';
import { findingFor, runBeam, shotFor, type Finding } from './beam.ts';
import { coloursInPlay, guessQueue } from './guesses.ts';
import { sharedKernel } from './load-kernel.ts';
import { pause, type SearchOptions } from './slices.ts';
import { STRENGTHS, type Budget, type Strength } from './strengths.ts';
import { WEIGHTS } from './weights.ts';

export interface SuggestOptions extends SearchOptions {
  budget?: Strength | Budget;
  /** Picks the guesses at the pairs to come. */
  seed?: number;
  /** The coach builds until it can fire this score, or runs out of room. */
  target?: number;
}

export interface Suggestion {
  placement: Placement;
  /** The best chain that the search reached from this placement. `field` is where it starts, after `moves` moves. */
  leadsTo: { links: number; score: number; moves: number; field: Field };
}

interface Candidate extends Suggestion {
  votes: number;
  bestWorth: number;
}

const DEFAULT_TARGET = 100_000;
const PATIENCE = 0.99;
const LIMITS: Budget = { width: 1024, depth: 64, queues: 1000 };
const CROWDED_FROM = 60;

function checked(budget: Strength | Budget): Budget {
  const chosen = typeof budget === 'string' ? STRENGTHS[budget] : budget;
  if (!chosen)
    throw new RangeError(`The strengths are ${Object.keys(STRENGTHS).join(', ')}, not "${budget}".`);
  for (const [name, most] of Object.entries(LIMITS) as [keyof Budget, number][])
    if (!Number.isInteger(chosen[name]) || chosen[name] < 1 || chosen[name] > most)
      throw new RangeError(`The budget's ${name} must be a whole number from 1 to ${most}.`);
  return chosen;
}

/** Chains decide. Staying alive, and then the field's own value, break the ties. */
function voteOf({ worth, survived, value }: Finding): number {
  return survived ? worth + 1000 * Math.min(survived, 5) + value / 1000 : -Infinity;
}

/** On a crowded field a line that dies costs a whole target, and one that reaches it earns a fifth more. */
function stakesOf({ score, survived }: Finding, depth: number, target: number): number {
  return (survived < depth ? -target : 0) + (score >= target ? target / 5 : 0);
}

/** A crowded field has little future to look into, and much to fear from it: more guesses, each looked at less. */
const whenCrowded = ({ width, depth, queues }: Budget): Budget => ({
  width: Math.ceil(0.7 * width),
  depth: Math.min(depth, 10),
  queues: 2 * queues
});

/**
 * Every legal placement of the first pair that gives a different field, best first. Only the pairs given are seen.
 * Rejects with a SearchError for cells that the search lacks, or where WebAssembly has no SIMD.
 */
export async function suggest(
  painted: Field,
  pairs: readonly Pair[],
  options: SuggestOptions = {}
): Promise<Suggestion[]> {
  const budget = checked(options.budget ?? 'normal');
  const crowded = painted.filter((cell) => cell !== '.').length >= CROWDED_FROM;
  const { width, depth, queues } = crowded ? whenCrowded(budget) : budget;
  const kernel = await sharedKernel();
  const { field } = settle(painted);
  const [colours, random] = [coloursInPlay(field, pairs), scatteredRandom(options.seed ?? 1)];
  const settings = {
    width,
    enough: Math.min(options.target ?? DEFAULT_TARGET, 1e9),
    patience: PATIENCE,
    weights: WEIGHTS
  };
  if (!pairs.length) return [];

  const candidates: Candidate[] = legalPlacements(field)
    .filter(({ direction }) => pairs[0][0] !== pairs[0][1] || direction === 'up' || direction === 'right')
    .map((placement) => {
      const landed = landPair(field, pairs[0], placement).field;
      const { links, score } = resolveChain(landed, DEFAULT_RULES);
      return {
        placement,
        leadsTo: { links: links.length, score, moves: 1, field: landed },
        votes: 0,
        bestWorth: 0
      };
    });

  for (let round = 0; round < queues; round++) {
    await pause(options, round / queues);
    const queue = guessQueue(pairs, colours, depth, random, crowded && round % 2 === 0);
    runBeam(kernel, field, queue, settings);
    for (const candidate of candidates) {
      const finding = findingFor(kernel, candidate.placement);
      candidate.votes += voteOf(finding) + (crowded ? stakesOf(finding, depth, settings.enough) : 0);
      if (finding.worth <= candidate.bestWorth) continue;
      const shot = shotFor(kernel, candidate.placement);
      const { links, score, depth: wait } = finding;
      candidate.bestWorth = finding.worth;
      candidate.leadsTo = {
        links,
        score,
        moves: wait + 1,
        field: landPair(shot.field, queue[wait], shot.placement).field
      };
    }
  }
  return candidates
    .sort((a, b) => b.votes - a.votes || 0)
    .map(({ placement, leadsTo }) => ({ placement, leadsTo }));
}
