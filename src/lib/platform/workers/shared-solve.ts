import { PLACEMENTS, placementIndex, type Placement } from '$lib/engine/pair.ts';
import type { Puzzle } from '$lib/search/solver/solve.ts';
import { inShares } from './cores.ts';
import type { JobOptions } from './search.worker.ts';
import { search } from './searcher.ts';

/** Shares a puzzle's first moves out among workers. Each stops at `limit` solutions. */
export async function solveInWorkers(
  { field, queue, goal, rules }: Puzzle,
  limit: number,
  options: JobOptions
): Promise<void> {
  await inShares(options, async (worker, count, own) => {
    const firstMoves = PLACEMENTS.filter((_, at) => Math.floor((at * count) / PLACEMENTS.length) === worker);
    let heard = 0;
    const onSolution = (solution: Placement[]): void => {
      heard++;
      if (!options.signal?.aborted) options.onSolution?.(solution);
    };
    const question = { field, queue, goal, rules, firstMoves, limit };
    const all = await search('solve', question, { ...own, onSolution }, worker);
    // The answer travels on another channel, and can overtake the last solutions.
    all.slice(heard).forEach(onSolution);
  });
}

/** Solutions arrive in any order; this is the one they are listed in. */
export function compareSolutions(a: readonly Placement[], b: readonly Placement[]): number {
  return (
    a.length - b.length ||
    (a.map((placement, at) => placementIndex(placement) - placementIndex(b[at])).find(Boolean) ?? 0)
  );
}
