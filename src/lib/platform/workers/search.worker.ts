import { expose } from 'comlink';
import type { Situation } from '$lib/game/situation.ts';
import { rankedTriggers } from '$lib/reading/ranked-triggers.ts';
import { advise, chanceAtAGlance } from '$lib/search/rival/advise.ts';
import { decide } from '$lib/search/rival/decide.ts';
import { explain } from '$lib/search/rival/reasons.ts';
import { joinShares, scoutShare, type AdviceQuestion } from '$lib/search/rival/shares.ts';
import { addLink } from '$lib/search/repair/add-link.ts';
import { improve } from '$lib/search/repair/improve.ts';
import { warningFor } from '$lib/search/account/harm.ts';
import { hints } from '$lib/search/coach/hint.ts';
import { plausibleChain } from '$lib/search/intended-chain.ts';
import { SearchError } from '$lib/search/kernel/limits.ts';
import { sharedKernel } from '$lib/search/kernel/load-kernel.ts';
import { race } from '$lib/search/race/race.ts';
import { review, type PlayedMove } from '$lib/search/review/review.ts';
import { judgeMove } from '$lib/search/review/round/judge.ts';
import type { SearchOptions } from '$lib/search/kernel/slices.ts';
import { findSeeds } from '$lib/search/seeds.ts';
import { solve, type Puzzle, type SolveOptions } from '$lib/search/solver/solve.ts';
import type { Strength } from '$lib/search/coach/strengths.ts';
import type { Sight } from '$lib/search/coach/sight.ts';
import type { SuggestOptions } from '$lib/search/coach/suggest.ts';
import { triggerMap } from '$lib/search/coach/trigger-map.ts';

import { makeDrill } from '$lib/training/drills/drills.ts';
import { makeWatchRound } from '$lib/training/drills/watch/make-round.ts';
import { rungHarms, wrongTurn } from '$lib/training/ladder/ladder-harm.ts';
import { rungHelp } from '$lib/training/ladder/ladder-help.ts';
import { makePuzzle } from '$lib/training/puzzles/make-puzzle.ts';
import { aimAt } from '$lib/training/forms/form-coach.ts';
import { judgeOpening, thirdMoves } from '$lib/training/forms/opening-coach.ts';
import { scenarioOfSlip } from '$lib/training/scenarios/finding/from-slip.ts';
import { makeScenario } from '$lib/training/scenarios/finding/make-scenario.ts';
import { winnable } from '$lib/training/scenarios/winnable.ts';

export type JobOptions = SearchOptions & Pick<SolveOptions, 'onSolution'>;

/** `form` is what `?form=` holds. If it can be read, it takes the style's place. */
type HintQuestion = Sight & Pick<SuggestOptions, 'budget' | 'style' | 'target'> & { form?: string };

/** Just over a frame. The next cell of a stroke withdraws a question within it, so no answer interrupts the stroke. */
const STROKE_MILLISECONDS = 20;

const JOBS = {
  rankedTriggers: async ({ field, rules }: Pick<Sight, 'field' | 'rules'>, { signal }: JobOptions) => {
    await new Promise((resolve) => setTimeout(resolve, STROKE_MILLISECONDS));
    signal?.throwIfAborted();
    return rankedTriggers(field, rules);
  },
  triggerMap: async (sight: Sight) => triggerMap(await sharedKernel(), sight),
  plausibleChain: async ({ field, rules }: Pick<Sight, 'field' | 'rules'>) =>
    plausibleChain(await sharedKernel(), field, rules),
  warningFor,
  hints: ({ budget, style, form = '', target, ...sight }: HintQuestion, options: JobOptions) =>
    hints(sight, { ...options, budget, style, target, ...aimAt(form, sight) }),
  review: ({ moves, budget }: { moves: PlayedMove[]; budget: Strength }, options: JobOptions) =>
    review(moves, { ...options, budget }),
  addLink,
  improve,
  makePuzzle,
  makeDrill,
  makeWatchRound,
  makeScenario,
  scenarioOfSlip,
  winnable,
  judgeOpening,
  thirdMoves,
  rungHelp,
  rungHarms,
  wrongTurn,
  decide,
  advise: ({ situation, ...asked }: AdviceQuestion, options: JobOptions) =>
    advise(situation, { ...asked, ...options }),
  scoutShare,
  joinShares,
  explain,
  glances: async (situations: Situation[]) => {
    const kernel = await sharedKernel();
    return situations.map((situation) => chanceAtAGlance(kernel, situation));
  },
  race,
  findSeeds,
  judgeMove,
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
