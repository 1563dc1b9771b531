import { expose } from 'comlink';
import '../engine/characters.ts';
import { decide } from '../opponent/decide.ts';
import { addLink } from '../search/add-link.ts';
import { diagnose } from '../search/doctor.ts';
import { hints } from '../search/hint.ts';
import { SearchError } from '../search/limits.ts';
import { sharedKernel } from '../search/load-kernel.ts';
import { review, type PlayedMove } from '../search/review.ts';
import type { SearchOptions } from '../search/slices.ts';
import { solve, type Puzzle, type SolveOptions } from '../search/solve.ts';
import type { Strength } from '../search/strengths.ts';
import type { Sight } from '../search/sight.ts';
import type { SuggestOptions } from '../search/suggest.ts';
import { triggerMap } from '../search/trigger-map.ts';

import { makeCounter } from '../training/counter.ts';
import { makeDrill } from '../training/drills.ts';
import { rungHarms, wrongTurn } from '../training/ladder-harm.ts';
import { rungHelp } from '../training/ladder-help.ts';
import { makePuzzle } from '../training/make-puzzle.ts';
import { judgeOpening, thirdMoves } from '../training/opening-coach.ts';

export type JobOptions = SearchOptions & Pick<SolveOptions, 'onSolution'>;

const JOBS = {
  triggerMap: async (sight: Sight) => triggerMap(await sharedKernel(), sight),
  hints: (
    { budget, style, target, ...sight }: Sight & Pick<SuggestOptions, 'budget' | 'style' | 'target'>,
    options: JobOptions
  ) => hints(sight, { ...options, budget, style, target }),
  review: ({ moves, budget }: { moves: PlayedMove[]; budget: Strength }, options: JobOptions) =>
    review(moves, { ...options, budget }),
  addLink,
  diagnose,
  makePuzzle,
  makeDrill,
  makeCounter,
  judgeOpening,
  thirdMoves,
  rungHelp,
  rungHarms,
  wrongTurn,
  decide,
  solve: (puzzle: Puzzle & Pick<SolveOptions, 'firstMoves' | 'limit'>, options: JobOptions) =>
    solve(puzzle, { ...options, firstMoves: puzzle.firstMoves, limit: puzzle.limit })
};

export type JobName = keyof typeof JOBS;
export type Question<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type Listener = (id: number, callback: 'onProgress' | 'onSolution', value: unknown) => void;

const running = new Map<number, AbortController>();
let listener: Listener;

const api = {
  listen: (given: Listener): void => void (listener = given),
  stop: (id: number): void => running.get(id)?.abort(),
  /** An error's code would not survive the trip, so it comes back as a value. */
  async run(
    id: number,
    name: JobName,
    question: unknown
  ): Promise<{ answer?: unknown; refused?: SearchError['code'] }> {
    const stop = new AbortController();
    running.set(id, stop);
    try {
      const answer = await (JOBS[name] as (question: unknown, options: JobOptions) => unknown)(question, {
        signal: stop.signal,
        onProgress: (share) => listener(id, 'onProgress', share),
        onSolution: (solution) => listener(id, 'onSolution', solution)
      });
      return { answer };
    } catch (error) {
      if (error instanceof SearchError) return { refused: error.code };
      throw error;
    } finally {
      running.delete(id);
    }
  }
};

export type SearchApi = typeof api;
expose(api);
