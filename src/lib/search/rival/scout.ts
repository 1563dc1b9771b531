// The rival's search, one guess at a time. Guesses do not depend on each other, so workers can share them out.
import { puyosIn } from '../../engine/field.ts';
import type { Placement } from '../../engine/pair.ts';
import { scatteredRandom } from '../../engine/random.ts';
import type { Both } from '../../engine/seat.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { turnedRound, type Situation } from '../../game/situation.ts';
import { waitingIn } from '../../game/tray.ts';
import { coloursInPlay, guessQueue } from '../coach/guesses.ts';
import { distinctPlacements } from '../coach/placements.ts';
import type { Budget } from '../coach/strengths.ts';
import { WEIGHTS, type Weights } from '../coach/weights.ts';
import { floatsAt, moveOf, placementOf, wordsAt } from '../kernel/codec.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { trayDue } from '../race/drops.ts';
import { loadGuess, loadSides } from './sides.ts';
import type { Temper } from './tempers.ts';
import { underAttack } from './threat.ts';

/** All that a search depends on, beside the situation. */
export interface Brief {
  budget: Budget;
  seed: number;
  temper: Temper;
  /** The frames that each side takes for a move beyond the best speed, `own` first. */
  lags: Both<number>;
  network: ArrayLike<number>;
}

/** A line that ends with a pop. */
export interface Shot {
  odds: number;
  /** Its first moves, three at most. */
  placements: Placement[];
  moves: number;
  links: number;
  points: number;
}

/** What one guess showed below one first move. Odds are log odds. */
export interface ScoutFinding {
  /** The score of the best chain that it led to, less a little for each move of waiting. */
  worth: number;
  /** How many moves its longest line lasted; 0 if the move chokes. */
  survived: number;
  /** How far its best field was behind the best of all, on average. It is never above 0. */
  standing: number;
  /** The move neither chokes nor spends a chain, so that it can be built on. */
  builds: boolean;
  shot?: Shot;
  /** The odds of its best line that ends with no pop. */
  quiet?: number;
  /** The ojama that this guess supposed the opponent to be about to send. */
  supposed?: number;
}

const NO_PLAN = -50;
const CROWDED_FROM = 58;
const WEIGHT_NAMES = Object.keys(WEIGHTS) as (keyof Weights)[];
// The search for the opponent's replies: its share of the width, and its depth.
const REPLY_WIDTH = 0.15;
const REPLY_DEPTH = 6;
// For how many pairs each side tries every pop of the next. A narrow search overlooks them, as a weaker player does.
const OWN_SHARP = 2;
const REPLY_SHARP = 4;
const SHARP_FROM_WIDTH = 12;
const THREAT_EVERY = 3;
const THREAT_BUDGET: Budget = { width: SHARP_FROM_WIDTH, depth: VISIBLE_PAIRS, queues: 1 };

function readFinding(kernel: Kernel, first: Placement, depth: number): ScoutFinding {
  const address = kernel.FINDINGS.value + moveOf(first) * kernel.FINDING_BYTES.value;
  const [worth, survived, standing, , , , path, before, links, points, builds] = wordsAt(kernel, address);
  const [, , , , odds, quiet] = floatsAt(kernel, address);
  const finding: ScoutFinding = { worth, survived, standing: standing / depth, builds: !!builds };
  if (quiet > NO_PLAN) finding.quiet = quiet;
  if (odds <= NO_PLAN) return finding;
  const placements = Array.from({ length: Math.min(before + 1, VISIBLE_PAIRS) }, (_, nth) =>
    placementOf((path >> (5 * nth)) & 31)
  );
  return { ...finding, shot: { odds, placements, moves: before + 1, links, points } };
}

function search(kernel: Kernel, situation: Situation, brief: Brief, guess: number): ScoutFinding[] {
  const { own, opponent } = situation;
  const { budget, temper } = brief;
  const depth = Math.min(budget.depth, kernel.MAX_DEPTH.value);
  const random = scatteredRandom(brief.seed * 1009 + guess);
  const colours = coloursInPlay([...own.field, ...opponent.field], [...own.pairs, ...opponent.pairs]);
  const isPressed = waitingIn(trayDue(situation)) > 0;
  const isCrowded = puyosIn(own.field) >= CROWDED_FROM;
  // Where a colour that stays away would be fatal, it must be able to.
  const wild = isPressed || (isCrowded && guess % 2 === 0);
  const theirDepth = Math.min(depth, REPLY_DEPTH);
  loadSides(kernel, situation, brief.network, brief.lags);
  loadGuess(
    kernel,
    [
      guessQueue(own.pairs, colours, depth, random, wild),
      guessQueue(opponent.pairs, colours, theirDepth, random, true)
    ],
    random
  );
  wordsAt(kernel, kernel.WEIGHTS.value).set(WEIGHT_NAMES.map((name) => temper[name]));
  floatsAt(kernel, kernel.LEANINGS.value).set([temper.short, temper.long, temper.delay]);
  const sharp = budget.width >= SHARP_FROM_WIDTH ? OWN_SHARP : 0;
  kernel.clash(
    budget.width,
    depth,
    sharp,
    Math.ceil(budget.width * REPLY_WIDTH),
    theirDepth,
    sharp && REPLY_SHARP
  );
  return distinctPlacements(own.field, own.pairs[0]).map((first) => readFinding(kernel, first, depth));
}

function supposedAttack(
  kernel: Kernel,
  situation: Situation,
  brief: Brief,
  guess: number
): Situation | undefined {
  const { opponent } = situation;
  const isWary = brief.budget.width >= SHARP_FROM_WIDTH && (guess + 1) % THREAT_EVERY === 0;
  if (!isWary || opponent.running || !opponent.pairs.length || waitingIn(trayDue(situation)))
    return undefined;
  const theirBrief: Brief = { ...brief, budget: THREAT_BUDGET, lags: [brief.lags[1], brief.lags[0]] };
  return underAttack(situation, search(kernel, turnedRound(situation), theirBrief, guess), brief.lags[1]);
}

/** A finding for each of the pair's `distinctPlacements`, on the guess with this number. */
export function scout(kernel: Kernel, situation: Situation, brief: Brief, guess: number): ScoutFinding[] {
  const attacked = supposedAttack(kernel, situation, brief, guess);
  const findings = search(kernel, attacked ?? situation, brief, guess);
  return attacked
    ? findings.map((finding) => ({ ...finding, supposed: attacked.opponent.running!.ojama }))
    : findings;
}
