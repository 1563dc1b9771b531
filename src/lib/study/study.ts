import { EMPTY_FIELD, isEmptyField, type Colour, type Field } from '../engine/field.ts';
import type { Goal } from '../engine/puzzle/goal.ts';
import type { Mark } from '../engine/mark.ts';
import { isPair, type Deal, type QueueItem } from '../engine/pair.ts';
import { DEFAULT_RULES, rulesOfSet, type Rules } from '../engine/rules.ts';
import { ROOT, type Tree } from './tree.ts';

export const MAX_TITLE = 120;
export const MAX_NOTE = 4000;
export const MAX_QUEUE = 2000;
export const MAX_CHAPTERS = 64;
/** For one position, over all the steps of its chain. */
export const MAX_MARKS = 1000;

/** Where the reader is: a chapter, a move of its tree, a link of its chain, and the real-time clock. */
export interface View {
  /** From 0, and left out for the first. */
  chapter?: number;
  node: number;
  step: number;
  seconds: number;
  /** A later move of the line in view, where that is not the main one from `node` on. */
  tip?: number;
  /** Where the field does not pop: the trigger that the player has picked in place of the best one. */
  trigger?: { column: number; colour: Colour };
}

export interface Chapter {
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
  /** Those of the start. A move's are on its node. */
  marks?: readonly Mark[];
  /** The moves stay hidden until the reader has found the next one or given up. */
  question?: true;
  /** Colours are shown as A, B, C. */
  letters?: true;
}

/** What one URL holds. Its own members are its first chapter's. */
export interface Study extends Chapter {
  view: View;
  /** The chapters after the first. */
  later?: readonly Chapter[];
  /** The title of the whole, where it has chapters. */
  name?: string;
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
export const isBlank = ({
  field,
  queue,
  goal,
  tree,
  rules,
  title,
  note,
  marks,
  later,
  name
}: Study): boolean =>
  isEmptyField(field) &&
  !queue.length &&
  !tree.length &&
  rules === DEFAULT_RULES &&
  !(goal || title || note || marks || later || name);

export const isPuzzle = ({ goal, queue }: Study): boolean => goal !== undefined && queue.some(isPair);

/** A puzzle as it is shared: with no moves, which would give the answer away, and no pairs beyond its queue. */
export const puzzleOf = ({ field, queue, goal, title, note, rules: { popSize, scoring } }: Study): Study =>
  makeStudy({ field, queue, goal, title, note, rules: rulesOfSet(popSize, scoring) });
