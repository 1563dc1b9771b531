import { fieldFromSlashes, type Field } from '../../../engine/field.ts';
import type { Goal } from '../../../engine/puzzle/goal.ts';
import type { Pair } from '../../../engine/pair.ts';

export type Words = readonly [en: string, ja: string];

/** Shows `field` and plays it as far as `link`. A question first asks for that link's score. */
export interface Slide {
  kind: 'slide' | 'question';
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

export interface Lesson {
  /** Progress is stored under this, so it never changes. */
  id: string;
  title: Words;
  /** It speaks of points, so its boards show the score. A question always does. */
  scored?: true;
  steps: (Slide | LessonPuzzle)[];
}

export const show = (rows: string, link: number, ...says: Words): Slide => ({
  kind: 'slide',
  field: fieldFromSlashes(rows),
  link,
  says
});
export const ask: typeof show = (...parts) => ({ ...show(...parts), kind: 'question' });

/** A number as the goal asks for a chain of at least that many links. */
export const task = (rows: string, pairs: string, goal: number | Goal, ...says: Words): LessonPuzzle => ({
  kind: 'task',
  field: fieldFromSlashes(rows),
  queue: pairs.split(' ') as Pair[],
  goal: typeof goal === 'number' ? { kind: 'chain', n: goal, compare: 'atLeast' } : goal,
  says
});
