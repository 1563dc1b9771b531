import type { PlayerMove } from '$lib/training/scenarios/scenario.ts';
import type { PlayedTry } from '$lib/training/tasks/make-result.ts';

/** A reader's work on one task, as plain data that a reload keeps. */
export interface Sheet {
  /** Those that have ended. None is added after a win or giving up. */
  tries: readonly PlayedTry[];
  /** What stands on the board. */
  moves: readonly PlayerMove[];
  /** `judged` moves are among the tries already, and `shown` ones are the solution's. */
  stage: 'playing' | 'judged' | 'shown';
  /** Spent since the last try ended. */
  seconds: number;
  hints: number;
  /** The lines after which those hints were given. */
  hinted?: readonly string[];
}

export const BLANK_SHEET: Sheet = { tries: [], moves: [], stage: 'playing', seconds: 0, hints: 0 };

export const isSolved = ({ tries }: Sheet): boolean => tries.some(({ outcome }) => outcome === 'solved');

/** The task is solved or given up, so nothing is left to give away. */
export const isDone = ({ tries }: Sheet): boolean => tries.some(({ outcome }) => outcome !== 'missed');

/** Every try, and the one in hand if it has begun. */
export function triesOf(sheet: Sheet): readonly PlayedTry[] {
  const { tries, stage, seconds, hints } = sheet;
  const moves = stage === 'playing' ? sheet.moves : [];
  if (isDone(sheet) || !(moves.length || hints)) return tries;
  return [...tries, { outcome: 'unfinished', moves, seconds: Math.round(seconds), hints }];
}
