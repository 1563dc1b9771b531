import { PLACEMENTS, placementIndex, type Placement } from '$lib/engine/pair.ts';
import type { Puzzle } from '$lib/search/solver/solve.ts';
import type { JobOptions } from './search.worker.ts';
import { search } from './searcher.ts';

const MOST_WORKERS = 4;

/** Shares a puzzle's first moves out among workers. Each stops at `limit` solutions. */
export async function solveInWorkers(
  { field, queue, goal, rules }: Puzzle,
  limit: number,
  options: JobOptions
): Promise<void> {
  const count = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1);
  const shares = Array<number>(count).fill(0);
  await Promise.all(
    shares.map(async (_, worker) => {
      const firstMoves = PLACEMENTS.filter(
        (_, at) => Math.floor((at * count) / PLACEMENTS.length) === worker
      );
      const onProgress = (share: number): void => {
        shares[worker] = share;
        options.onProgress?.(shares.reduce((sum, part) => sum + part) / count);
      };
      let heard = 0;
      const onSolution = (solution: Placement[]): void => {
        heard++;
        if (!options.signal?.aborted) options.onSolution?.(solution);
      };
      const all = await search(
        'solve',
        { field, queue, goal, rules, firstMoves, limit },
        { ...options, onProgress, onSolution },
        worker
      );
      // The answer travels on another channel, and can overtake the last solutions.
      all.slice(heard).forEach(onSolution);
      onProgress(1);
    })
  );
}

/** Solutions arrive in any order; this is the one they are listed in. */
export function compareSolutions(a: readonly Placement[], b: readonly Placement[]): number {
  return (
    a.length - b.length ||
    (a.map((placement, at) => placementIndex(placement) - placementIndex(b[at])).find(Boolean) ?? 0)
  );
}
