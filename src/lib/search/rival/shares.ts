// `advise` as jobs for workers: whole, or in shares that together come to the same answer.
import type { Situation } from '../../game/situation.ts';
import { sharedKernel } from '../kernel/load-kernel.ts';
import type { SearchOptions } from '../kernel/slices.ts';
import { briefOf, conclude, scoutGuesses, type PlannedAdvice, type RivalOptions } from './advise.ts';
import type { ScoutFinding } from './scout.ts';

export type AdviceQuestion = { situation: Situation } & Omit<RivalOptions, keyof SearchOptions>;

export const scoutShare = (
  { question, share, shares }: { question: AdviceQuestion; share: number; shares: number },
  options: SearchOptions = {}
): Promise<ScoutFinding[][]> => scoutGuesses(question.situation, briefOf(question), options, share, shares);

/** `found` holds every share, in order. */
export async function joinShares({
  question,
  found
}: {
  question: AdviceQuestion;
  found: ScoutFinding[][][];
}): Promise<PlannedAdvice[]> {
  const guesses = found.flat();
  return guesses.length ? conclude(await sharedKernel(), question.situation, briefOf(question), guesses) : [];
}
