import { resolveChain } from '../../engine/chain.ts';
import { puyosIn, type Field } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { landPair } from '../../engine/landing.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import { scatteredRandom } from '../../engine/random.ts';
import { KERNEL_RULES } from '../kernel/limits.ts';
import { findingFor, runBeam, shotFor, type BeamSettings, type Finding } from './beam.ts';
import { openLayouts } from './form-aim.ts';
import { coloursInPlay, guessQueue } from './guesses.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import { bookSide } from './opening-book.ts';
import { distinctPlacements } from './placements.ts';
import { pause, type SearchOptions } from '../kernel/slices.ts';
import type { Budget } from './strengths.ts';
import { STYLES, tuningOf, type StyleTuning, type Style, type StyleOrForm } from './styles.ts';
import { likingsOf } from './taste.ts';
import { WEIGHTS, type Weights } from './weights.ts';

export interface RankOptions extends SearchOptions {
  budget: Budget;
  style: StyleOrForm;
  seed: number;
  target: number;
  /** How many puyos a field lacks of the form, or nothing if it can no longer be finished and fired. */
  missingFrom?: (field: Field) => number | undefined;
}

export interface Suggestion {
  placement: Placement;
  /** The best chain that the search reached from this placement. `field` is where it starts, after `moves` moves. */
  leadsTo: { links: number; score: number; moves: number; field: Field };
}

/** A shortfall that the search's own noise could make. */
export const AS_GOOD = 1;

export interface Ranked extends Suggestion {
  /** How far it falls short of the first choice: a choke is Infinity. */
  shortfall: number;
}

interface Candidate extends Suggestion {
  votes: number;
  standing: number;
  bestWorth: number;
}

const PATIENCE = 0.99;
const CROWDED_FROM = 60;
/** The merit of the best chains to come, against having none: in the base, and once the style's hold is gone. */
const CHAIN_MERIT = { base: 0.5, after: 20 };
const TASTE_AFTER = 0.1;
/** Book moves come first, the left side's before the right's, and all are as good as each other. */
const BOOK_MERIT = { left: 100, right: 99.5 };
const BOOK_TIE_BREAK = 0.01;
/** A move that loses a chosen form comes after all that keep it. */
const FORM_MERIT = { puyo: 1, kept: 100 };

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

/** A base depends more on which colours come than on a long look ahead. */
const BASE_BUDGET = { width: 0.4, depth: 8, queues: 2 };
const whenInBase = ({ width, depth, queues }: Budget): Budget => ({
  width: Math.ceil(BASE_BUDGET.width * width),
  depth: Math.min(depth, BASE_BUDGET.depth),
  queues: BASE_BUDGET.queues * queues
});

/** From 1 while the base is being built, to 0. */
function holdOf({ fades: [from, until] }: StyleTuning, puyos: number): number {
  return Math.min(1, Math.max(0, (until - puyos) / (until - from)));
}

/** One of each set of styles that rank a field alike: all that have lost their hold do, and on a crowded field `free` too. */
export function distinctStyles(field: Field): Style[] {
  const puyos = puyosIn(field);
  if (puyos >= CROWDED_FROM) return ['natural'];
  const isSpent = (tuning?: StyleTuning): boolean => tuning !== undefined && !holdOf(tuning, puyos);
  return STYLES.filter((style) => style === 'natural' || !isSpent(tuningOf(style)));
}

const between = (from: number, to: number, share: number): number => from + (to - from) * share;

function beamSettings(field: Field, style: StyleOrForm, hold: number): Pick<BeamSettings, 'weights' | 'aim'> {
  const tuning = tuningOf(style);
  if (!tuning || !hold) return { weights: WEIGHTS };
  const weights = { ...WEIGHTS };
  for (const [name, weight] of Object.entries(tuning.weights) as [keyof Weights, number][])
    weights[name] = Math.round(between(WEIGHTS[name], weight, hold));
  return { weights, aim: tuning.target && { ...tuning.target, layouts: openLayouts(field, style) } };
}

function candidateFor(field: Field, pair: Pair, placement: Placement): Candidate {
  const landed = landPair(field, pair, placement).field;
  const { links, score } = resolveChain(landed, KERNEL_RULES);
  const leadsTo = { links: links.length, score, moves: 1, field: landed };
  return { placement, leadsTo, votes: 0, standing: 0, bestWorth: 0 };
}

/** Every legal placement of the first pair that gives a different field, best first. */
export async function rank(painted: Field, pairs: readonly Pair[], options: RankOptions): Promise<Ranked[]> {
  const { style, budget } = options;
  const { field } = settle(painted);
  const puyos = puyosIn(field);
  const crowded = puyos >= CROWDED_FROM;
  const tuning = tuningOf(style);
  const hold = tuning ? holdOf(tuning, puyos) : 0;
  const { width, depth, queues } = crowded ? whenCrowded(budget) : hold === 1 ? whenInBase(budget) : budget;
  const kernel = await sharedKernel();
  const [colours, random] = [coloursInPlay(field, pairs), scatteredRandom(options.seed)];
  const enough = Math.min(options.target, 1e9);
  const settings = { width, enough, patience: PATIENCE, ...beamSettings(field, style, hold) };
  if (!pairs.length) return [];

  const placements = distinctPlacements(field, pairs[0]);
  const candidates = placements.map((placement) => candidateFor(field, pairs[0], placement));
  for (let round = 0; round < queues; round++) {
    await pause(options, round / queues);
    const queue = guessQueue(pairs, colours, depth, random, (crowded || hold === 1) && round % 2 === 0);
    runBeam(kernel, field, queue, settings);
    for (const candidate of candidates) {
      const finding = findingFor(kernel, candidate.placement);
      candidate.votes += voteOf(finding) + (crowded ? stakesOf(finding, depth, enough) : 0);
      candidate.standing += finding.standing / (1000 * depth * queues);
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

  const likings = tuning && !crowded ? likingsOf(kernel, field, pairs, placements) : [];
  const scale = Math.max(1000 * queues, ...candidates.map(({ votes }) => votes));
  const merits = candidates.map(({ placement, votes, standing }, number) => {
    const chains = (between(CHAIN_MERIT.after, CHAIN_MERIT.base, hold) * votes) / scale;
    if (!tuning || crowded) return chains;
    const side = tuning.book && bookSide(tuning.book, field, pairs, placement);
    const taste = between(TASTE_AFTER, tuning.taste, hold) * likings[number];
    const merit = chains + taste + hold * tuning.standing * standing;
    return side ? BOOK_MERIT[side] + BOOK_TIE_BREAK * merit : merit;
  });
  if (options.missingFrom && hold)
    for (const [number, placement] of placements.entries()) {
      const missing = options.missingFrom(
        resolveChain(landPair(field, pairs[0], placement).field, KERNEL_RULES).field
      );
      if (missing !== undefined) merits[number] += FORM_MERIT.kept - FORM_MERIT.puyo * missing;
    }
  const best = Math.max(...merits);
  return candidates
    .map(({ placement, leadsTo }, number) => ({
      placement,
      leadsTo,
      shortfall: merits[number] === -Infinity ? Infinity : best - merits[number]
    }))
    .sort((a, b) => a.shortfall - b.shortfall || 0);
}
