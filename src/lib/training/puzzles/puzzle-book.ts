import { fieldFromSlashes } from '../../engine/field.ts';
import { makeGoal, type Goal } from '../../engine/puzzle/goal.ts';
import type { Pair } from '../../engine/pair.ts';
import type { MadePuzzle } from './make-puzzle.ts';
import book from './puzzle-book.json' with { type: 'json' };
import high from './puzzle-book-high.json' with { type: 'json' };

function puzzleOfLine(line: string): MadePuzzle {
  const [rows, pairs, goal] = line.split(' | ');
  const [kind, colour, n] = goal.split(' ');
  return {
    field: fieldFromSlashes(rows),
    queue: pairs.split(' ') as Pair[],
    goal: makeGoal({ kind, colour, n: Number(n), compare: 'atLeast' } as Goal)
  };
}

/** Written by scripts/make-puzzles.ts, a grade at a time, the smaller fields first. */
export const MADE_PUZZLES: readonly MadePuzzle[] = book.map(puzzleOfLine);
/** A puzzle's number is its place here, so new ones go at the end. */
export const PUZZLES: readonly MadePuzzle[] = [...MADE_PUZZLES, ...high.map(puzzleOfLine)];
