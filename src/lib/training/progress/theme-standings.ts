import { makeChapter } from '../../study/study.ts';
import type { Attempt } from './progress.ts';
import { PUZZLES } from '../puzzles/puzzle-book.ts';
import { puzzleId } from '../puzzles/puzzle-id.ts';
import themes from '../puzzles/puzzle-themes.json' with { type: 'json' };
import { THEMES, type Theme } from '../puzzles/theme-names.ts';

export interface ThemedPuzzle {
  number: number;
  grade: number;
  id: string;
  themes: Theme[];
}
export interface ThemeStanding {
  theme: Theme;
  tries: number;
  successes: number;
}

/** Older attempts say little about what a player finds hard now. */
const RECENT_TRIES = 20;

/** The themes are written by scripts/make-themes.ts. */
export const BOOK: readonly ThemedPuzzle[] = PUZZLES.map((puzzle, at) => ({
  number: at + 1,
  grade: puzzle.queue.length,
  id: puzzleId(makeChapter(puzzle)),
  themes: THEMES.filter((theme) => themes[theme].includes(at + 1))
}));

export const bookOn = (theme?: Theme): ThemedPuzzle[] =>
  BOOK.filter(({ themes }) => !theme || themes.includes(theme));

/** The share of successes, where what was never tried counts as half known. */
export const strengthOf = ({ tries, successes }: { tries: number; successes: number }): number =>
  (successes + 1) / (tries + 2);

/** Every theme, weakest first. */
export function themeStandings(attempts: readonly Attempt[]): ThemeStanding[] {
  return THEMES.map((theme) => {
    const ids = new Set(bookOn(theme).map(({ id }) => id));
    const recent = attempts
      .filter(({ kind, item }) => kind === 'puzzle' && ids.has(item))
      .slice(-RECENT_TRIES);
    return { theme, tries: recent.length, successes: recent.filter(({ ok }) => ok).length };
  }).sort((a, b) => strengthOf(a) - strengthOf(b));
}
