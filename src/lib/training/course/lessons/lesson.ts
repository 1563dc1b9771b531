import { fieldFromSlashes, type Field } from '../../../engine/field.ts';
import type { Goal } from '../../../engine/puzzle/goal.ts';
import type { Pair } from '../../../engine/pair.ts';

export type Words = readonly [en: string, ja: string];

/** The demonstration shows `field` and plays it as far as `link`. */
export interface Slide {
  kind: 'slide';
  field: Field;
  link: number;
  says: Words;
}

export interface LessonPuzzle {
  kind: 'task';
  field: Field;
  queue: Pair[];
  goal: Goal;
  says: Words;
}

/** Asks for the score of one link of the field's chain. */
export interface LessonQuestion {
  kind: 'question';
  field: Field;
  link: number;
  says: Words;
}

export interface Lesson {
  /** Progress is stored under this, so it never changes. */
  id: string;
  title: Words;
  steps: (Slide | LessonPuzzle | LessonQuestion)[];
}

export const show = (rows: string, link: number, ...says: Words): Slide => ({
  kind: 'slide',
  field: fieldFromSlashes(rows),
  link,
  says
});
export const ask = (rows: string, link: number, ...says: Words): LessonQuestion => ({
  kind: 'question',
  field: fieldFromSlashes(rows),
  link,
  says
});

/** A number as the goal asks for a chain of at least that many links. */
export const task = (rows: string, pairs: string, goal: number | Goal, ...says: Words): LessonPuzzle => ({
  kind: 'task',
  field: fieldFromSlashes(rows),
  queue: pairs.split(' ') as Pair[],
  goal: typeof goal === 'number' ? { kind: 'chain', n: goal, compare: 'atLeast' } : goal,
  says
});
