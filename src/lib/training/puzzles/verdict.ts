import type { Goal } from '../../engine/puzzle/goal.ts';
import { meetsGoal } from '../../engine/puzzle/judge.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { pairDue, type Turn } from '../../engine/play.ts';
import type { Supply } from '../../engine/supply.ts';

export type Verdict = 'playing' | 'solved' | 'failed';

/** For a puzzle that no goal describes, and so no solver solves. */
export interface Judging {
  judge: (turns: readonly Turn[]) => Verdict;
  solution: Placement[];
}

function failsAfter(supply: Supply, turns: readonly Turn[]): Verdict {
  const last = turns.at(-1)?.after;
  return last && (isChoked(last.field) || !pairDue(supply, last)) ? 'failed' : 'playing';
}

/** The goal is tested after each move's chain, before the choke. */
export function puzzleVerdict(supply: Supply, goal: Goal, turns: readonly Turn[]): Verdict {
  const chains = turns.map(({ chain }) => chain);
  return meetsGoal(goal, chains) ? 'solved' : failsAfter(supply, turns);
}
