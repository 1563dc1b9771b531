import type { Goal } from '../engine/goal.ts';
import { meetsGoal } from '../engine/judge.ts';
import { isChoked } from '../engine/movement.ts';
import { pairDue, type Turn } from '../engine/play.ts';
import type { Supply } from '../engine/supply.ts';

export type Verdict = 'playing' | 'solved' | 'failed';

/** The goal is tested after each move's chain, before the choke. */
export function puzzleVerdict(supply: Supply, goal: Goal, turns: readonly Turn[]): Verdict {
  const last = turns.at(-1)?.after;
  if (
    meetsGoal(
      goal,
      turns.map(({ chain }) => chain)
    )
  )
    return 'solved';
  return last && (isChoked(last.field) || !pairDue(supply, last)) ? 'failed' : 'playing';
}
