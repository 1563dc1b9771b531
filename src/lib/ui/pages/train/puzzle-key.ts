import { storeStudy } from '$lib/formats/own/stored.ts';
import type { Puzzle } from '$lib/search/solve.ts';
import { makeStudy } from '$lib/study/study.ts';

/** Progress knows a puzzle by its content, so that it can be replayed wherever it came from. */
export const puzzleKey = ({ field, queue, goal }: Puzzle): string =>
  storeStudy(makeStudy({ field, queue, goal }));
