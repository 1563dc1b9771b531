import { GOAL_KINDS, goalHasColour, makeGoal, type Goal, type GoalColour } from '../../engine/puzzle/goal.ts';
import { refuse } from '../problems.ts';

// puyop and Ishikawa order the kinds as we do: 0 is `clear`, then each other kind as "exactly" and "at least".

export function goalOfCodes(kindCode: number, colour: GoalColour | undefined, n: number): Goal {
  const kind = kindCode < 0 ? undefined : GOAL_KINDS[Math.ceil(kindCode / 2)];
  if (!kind || (goalHasColour(kind) && !colour)) return refuse('urlPart', { part: 'goal' });
  return makeGoal({ kind, n, colour, compare: kindCode % 2 ? 'exactly' : 'atLeast' });
}

export const kindCodeOf = ({ kind, compare }: Goal): number =>
  kind === 'clear' ? 0 : 2 * GOAL_KINDS.indexOf(kind) - Number(compare !== 'atLeast');
