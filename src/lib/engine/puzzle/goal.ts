import { COLOURS } from '../field.ts';

export const GOAL_KINDS = [
  'clear',
  'totalColours',
  'totalCount',
  'chain',
  'chainAndClear',
  'coloursAtOnce',
  'countAtOnce',
  'groupsAtOnce',
  'groupSize'
] as const;
export const GOAL_COLOURS = ['all', ...COLOURS, 'ojama', 'coloured'] as const;
export const MAX_GOAL_NUMBER = 127;

export type GoalKind = (typeof GOAL_KINDS)[number];
export type GoalColour = (typeof GOAL_COLOURS)[number];

export interface Goal {
  kind: GoalKind;
  n?: number;
  compare?: 'exactly' | 'atLeast';
  colour?: GoalColour;
}

const goalHasNumber = (kind: GoalKind): boolean => kind !== 'clear';
export const goalHasColour = (kind: GoalKind): boolean =>
  kind !== 'totalColours' && kind !== 'chain' && kind !== 'coloursAtOnce';

/** A goal with just the parts that its kind uses. */
export function makeGoal({ kind, n = 1, compare = 'exactly', colour = 'all' }: Goal): Goal {
  return { kind, ...(goalHasNumber(kind) && { n, compare }), ...(goalHasColour(kind) && { colour }) };
}
