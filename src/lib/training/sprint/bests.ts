import type { Attempt } from '../progress/progress.ts';
import { readRun, type Run } from './run.ts';

/** The finished sprints of one length, the quickest first. */
export const ranking = (attempts: readonly Attempt[], links: number): Attempt[] =>
  attempts
    .filter(({ kind, item, ok }) => kind === 'sprint' && item === String(links) && ok)
    .sort((a, b) => a.seconds - b.seconds);

/** The quickest that can be played again, on the pairs of `seed` or on any. */
export const bestRun = (ranked: readonly Attempt[], seed?: number): Run | undefined =>
  ranked.map(({ run }) => readRun(run)).find((run) => run && (seed === undefined || run.seed === seed));
