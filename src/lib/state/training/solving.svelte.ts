import type { Placement } from '$lib/engine/pair.ts';
import { compareSolutions, type solveInWorkers } from '$lib/platform/workers/shared-solve.ts';
import type { Puzzle } from '$lib/search/solver/solve.ts';

/** More than an author would read. */
const MOST_LISTED = 200;

/** One run of the solver, with its solutions as they are found. */
export class Solving {
  solutions: Placement[][] = $state.raw([]);
  progress: number = $state(0);
  error: unknown = $state.raw();
  ending: 'complete' | 'capped' | 'stopped' | undefined = $state();
  readonly waiting: boolean = $derived(!this.ending && !this.error);
  readonly #stop = new AbortController();

  constructor(puzzle: Puzzle, solve: typeof solveInWorkers) {
    const onSolution = (solution: Placement[]): void => {
      this.solutions = [...this.solutions, solution].sort(compareSolutions);
      if (this.solutions.length === MOST_LISTED) this.stop('capped');
    };
    solve(puzzle, MOST_LISTED, {
      signal: this.#stop.signal,
      onSolution,
      onProgress: (share) => (this.progress = share)
    }).then(
      () => (this.ending ??= 'complete'),
      (error) => this.ending || (this.error = error)
    );
  }

  stop(ending: 'capped' | 'stopped' = 'stopped'): void {
    this.ending ??= ending;
    this.#stop.abort();
  }
}
