// `advise` as jobs for workers: whole, or in shares that together come to the same answer.
import type { Situation } from '../../game/situation.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../kernel/slices.ts';
import { briefOf, conclude, type PlannedAdvice, type RivalOptions } from './advise.ts';
import { scout, type Finding } from './scout.ts';

export type AdviceQuestion = { situation: Situation } & Omit<RivalOptions, keyof SearchOptions>;

/** The findings on one run of the guesses: the `share`th of `shares`, from 0. */
export async function scoutShare(
  { question, share, shares }: { question: AdviceQuestion; share: number; shares: number },
  options: SearchOptions = {}
): Promise<Finding[][]> {
  const kernel = await sharedKernel();
  const brief = briefOf(question);
  const count = question.situation.own.pairs.length ? brief.budget.queues : 0;
  const [from, to] = [share, share + 1].map((nth) => Math.floor((nth * count) / shares));
  const guesses: Finding[][] = [];
  for (let guess = from; guess < to; guess++) {
    await pause(options, (guess - from) / (to - from));
    guesses.push(scout(kernel, question.situation, brief, guess));
  }
  return guesses;
}

/** `found` holds every share, in order. */
export async function joinShares({
  question,
  found
}: {
  question: AdviceQuestion;
  found: Finding[][][];
}): Promise<PlannedAdvice[]> {
  const guesses = found.flat();
  return guesses.length ? conclude(await sharedKernel(), question.situation, briefOf(question), guesses) : [];
}
