import { fieldFromSlashes } from '../engine/field.ts';
import { makeGoal, type Goal } from '../engine/goal.ts';
import type { Pair } from '../engine/pair.ts';
import type { MadePuzzle } from './make-puzzle.ts';
import book from './puzzle-book.json' with { type: 'json' };

/** Written by scripts/make-puzzles.ts, a grade at a time, the smaller fields first. */
export const PUZZLES: readonly MadePuzzle[] = book.map((line) => {
  const [rows, pairs, goal] = line.split(' | ');
  const [kind, colour, n] = goal.split(' ');
  return {
    field: fieldFromSlashes(rows),
    queue: pairs.split(' ') as Pair[],
    goal: makeGoal({ kind, colour, n: Number(n), compare: 'atLeast' } as Goal)
  };
});
