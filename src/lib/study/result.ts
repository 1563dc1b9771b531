// A result: a guide that holds how one reader did at its tasks.
import { authorsTree } from './answer.ts';
import type { Chapter, Study } from './study.ts';
import { without } from './without.ts';

export const OUTCOMES = ['solved', 'missed', 'gaveUp', 'unfinished'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One go at a task. Its seconds and hints are those spent since the try before it ended. */
export interface Try {
  outcome: Outcome;
  seconds: number;
  hints: number;
}

export interface Standing {
  /** A task is `clean` if it was solved with no miss and no hint. */
  mark: 'clean' | 'solved' | 'gaveUp' | 'missed' | 'untried';
  misses: number;
  hints: number;
  seconds: number;
}

/** Once a task is solved or given up, its answer is known, so later tries do not count. */
export function standingOf(tries: readonly Try[] = []): Standing {
  const last = tries.findIndex(({ outcome }) => outcome === 'solved' || outcome === 'gaveUp');
  const counted = last < 0 ? tries : tries.slice(0, last + 1);
  const total = (part: 'hints' | 'seconds'): number => counted.reduce((sum, each) => sum + each[part], 0);
  const misses = counted.filter(({ outcome }) => outcome === 'missed').length;
  const figures = { misses, hints: total('hints'), seconds: total('seconds') };
  if (last < 0) return { mark: misses ? 'missed' : 'untried', ...figures };
  if (tries[last].outcome === 'gaveUp') return { mark: 'gaveUp', ...figures };
  return { mark: misses || figures.hints ? 'solved' : 'clean', ...figures };
}

/** The id of a try's last move, unless it had none or that has been deleted. */
export const endOfTry = ({ tree }: Chapter, nth: number): number | undefined =>
  tree.find(({ ends }) => ends?.includes(nth))?.id;

/** The guide that a result was made from, with any notes that have since been written on the author's moves. */
export const guideOf = (study: Study): Study => ({
  ...without(study, 'result'),
  chapters: study.chapters.map((chapter) => ({
    ...without(chapter, 'tries'),
    tree: authorsTree(chapter.tree).map((node) => without(node, 'ends'))
  }))
});
