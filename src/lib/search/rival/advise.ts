// The rival's advice: for each placement, what it is for and the chance of winning after it.
import type { Placement } from '../../engine/pair.ts';
import type { Both } from '../../engine/seat.ts';
import type { Situation } from '../../game/situation.ts';
import { waitingIn } from '../../game/tray.ts';
import { distinctPlacements } from '../coach/placements.ts';
import type { Budget, Strength } from '../coach/strengths.ts';
import { sharedKernel, type Kernel } from '../kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../kernel/slices.ts';
import { trayDue } from '../race/drops.ts';
import { purposesIn, type Intent, type Purpose } from './intents.ts';
import { NETWORK } from './network.ts';
import { scout, type Brief, type ScoutFinding } from './scout.ts';
import { loadSides } from './sides.ts';
import { TEMPER, type Temper } from './tempers.ts';
import { chanceOf, weighMoves, type Weighed } from './weigh.ts';

export interface AdviseOptions extends SearchOptions {
  budget?: Strength | Budget;
  /** Picks the guesses at the pairs to come. */
  seed?: number;
}

export interface RivalOptions extends AdviseOptions, Partial<Pick<Brief, 'lags' | 'network'>> {
  temper?: Partial<Temper>;
}

export interface Advice {
  placement: Placement;
  intent: Intent;
  winChance: number;
}

export type PlannedAdvice = Advice & Purpose;

const RIVAL_STRENGTHS: Record<Strength, Budget> = {
  quick: { width: 16, depth: 8, queues: 4 },
  normal: { width: 40, depth: 10, queues: 9 },
  deep: { width: 90, depth: 12, queues: 12 }
};

const BEST_SPEED: Both<number> = [0, 0];

export function briefOf(options: RivalOptions): Brief {
  const { budget = 'normal', seed = 1, lags = BEST_SPEED, network = NETWORK, temper } = options;
  const chosen = typeof budget === 'string' ? RIVAL_STRENGTHS[budget] : budget;
  return { budget: chosen, seed, lags, network, temper: { ...TEMPER, ...temper } };
}

/** Best first, from what `scout` found on each guess. */
export function ranked(
  situation: Situation,
  brief: Brief,
  guesses: ScoutFinding[][]
): (Weighed & { placement: Placement })[] {
  const { field, pairs } = situation.own;
  const weighed = weighMoves(guesses, brief.temper, waitingIn(trayDue(situation)));
  return distinctPlacements(field, pairs[0])
    .map((placement, move) => ({ placement, ...weighed[move] }))
    .sort((a, b) => b.winChance - a.winChance);
}

export function conclude(
  kernel: Kernel,
  situation: Situation,
  brief: Brief,
  guesses: ScoutFinding[][]
): PlannedAdvice[] {
  const purposeOf = purposesIn(kernel, situation);
  return ranked(situation, brief, guesses).map(({ placement, winChance, shot }) => ({
    placement,
    winChance,
    ...purposeOf(placement, shot)
  }));
}

/** The findings on one run of the guesses: the `share`th of `shares`, from 0. With no pair in hand there are none. */
export async function scoutGuesses(
  situation: Situation,
  brief: Brief,
  options: SearchOptions,
  share: number = 0,
  shares: number = 1
): Promise<ScoutFinding[][]> {
  const kernel = await sharedKernel();
  const count = situation.own.pairs.length ? brief.budget.queues : 0;
  const [from, to] = [share, share + 1].map((nth) => Math.floor((nth * count) / shares));
  const guesses: ScoutFinding[][] = [];
  for (let guess = from; guess < to; guess++) {
    await pause(options, (guess - from) / (to - from));
    guesses.push(scout(kernel, situation, brief, guess));
  }
  return guesses;
}

/** Every distinct placement of the first pair, best first. Rejects with a SearchError as `suggest` does. */
export async function advise(situation: Situation, options: RivalOptions = {}): Promise<PlannedAdvice[]> {
  const brief = briefOf(options);
  const guesses = await scoutGuesses(situation, brief, options);
  return situation.own.pairs.length ? conclude(await sharedKernel(), situation, brief, guesses) : [];
}

/** The chance that `own` wins, from the look of both sides alone. It takes microseconds, and the two chances add up to 1. */
export function chanceAtAGlance(
  kernel: Kernel,
  situation: Situation,
  network: ArrayLike<number> = NETWORK
): number {
  loadSides(kernel, situation, network, BEST_SPEED);
  return chanceOf(kernel.oddsNow());
}
