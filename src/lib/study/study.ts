import { EMPTY_FIELD, isEmptyField, type Colour, type Field } from '../engine/field.ts';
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
  /** Where the field does not pop: the trigger that the player has picked in place of the best one. */
  trigger?: { column: number; colour: Colour };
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

/** Commands keep the parts that they do not change, so this need not look inside them. */
export const sameContent = (a: Study, b: Study): boolean =>
  (Object.keys({ ...a, ...b }) as (keyof Study)[]).every((part) => part === 'view' || a[part] === b[part]);

/** It holds nothing that a player could miss. */
export const isBlank = ({ field, queue, goal, tree, rules, title, note }: Study): boolean =>
  isEmptyField(field) && !queue.length && !goal && !tree.length && rules === DEFAULT_RULES && !title && !note;

export const isPuzzle = ({ goal, queue }: Study): boolean => goal !== undefined && queue.some(isPair);

/** A puzzle as it is shared: with no moves, which would give the answer away, and no pairs beyond its queue. */
export const puzzleOf = ({ field, queue, goal, title, note }: Study): Study =>
  makeStudy({ field, queue, goal, title, note });
