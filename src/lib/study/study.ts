import { EMPTY_FIELD, type Field } from '../engine/field.ts';
import type { Goal } from '../engine/goal.ts';
import { isPair, type Deal, type QueueItem } from '../engine/pair.ts';
import { DEFAULT_RULES, type Rules } from '../engine/rules.ts';
import { ROOT, type Tree } from './tree.ts';

export const MAX_TITLE = 120;
export const MAX_NOTE = 4000;
export const MAX_QUEUE = 2000;

/** Where the reader is: a move of the tree, a link of its chain, and the real-time clock. */
export interface View {
  node: number;
  step: number;
  seconds: number;
}

/** What one URL holds. */
export interface Study {
  field: Field;
  /** The pairs and ojama drops that are written out. */
  queue: readonly QueueItem[];
  /** The real game's sequence, which supplies the pairs beyond `queue`. */
  deal?: Deal;
  goal?: Goal;
  tree: Tree;
  rules: Rules;
  title: string;
  note: string;
  view: View;
}

export const START_VIEW: View = Object.freeze({ node: ROOT, step: 0, seconds: 0 });

export function makeStudy(parts: Partial<Study> = {}): Study {
  return {
    field: EMPTY_FIELD,
    queue: [],
    tree: [],
    rules: DEFAULT_RULES,
    title: '',
    note: '',
    view: START_VIEW,
    ...parts
  };
}

export const isPuzzle = ({ goal, queue }: Study): boolean => goal !== undefined && queue.some(isPair);

/** A puzzle as it is shared: with no moves, which would give the answer away, and no pairs beyond its queue. */
export const puzzleOf = ({ field, queue, goal, title, note }: Study): Study =>
  makeStudy({ field, queue, goal, title, note });
