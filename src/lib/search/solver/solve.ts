import { ROWS, type Field } from '../../engine/field.ts';
import { GOAL_KINDS, makeGoal, type Goal, type GoalColour } from '../../engine/puzzle/goal.ts';
import { POP_SIZE } from '../../engine/groups.ts';
import { PLACEMENTS, isPair, type Placement, type QueueItem } from '../../engine/pair.ts';
import { startPosition } from '../../engine/play.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  FIELD_WORDS,
  codeOf,
  lanesAt,
  loadField,
  loadPairs,
  moveOf,
  placementOf,
  wordsAt
} from '../kernel/codec.ts';
import { KERNEL_RULES, MAX_SOLUTIONS, MAX_SOLVER_PAIRS, SearchError } from '../kernel/limits.ts';
import { newKernel, type Kernel } from '../kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../kernel/slices.ts';

export interface Puzzle {
  field: Field;
  queue: readonly QueueItem[];
  goal?: Goal;
  /** No goal depends on the score, so only the pop size matters. */
  rules?: Partial<Pick<Rules, 'popSize'>>;
}

export interface SolveOptions extends SearchOptions {
  /** The search ends at this many solutions: 10,000 unless a smaller number is given. */
  limit?: number;
  onSolution?: (solution: Placement[]) => void;
  /** Only lines that start with one of these are searched, so that workers can share a puzzle. */
  firstMoves?: readonly Placement[];
}

/** About ten milliseconds. */
const MOVES_IN_A_SLICE = 200_000;

/** A kernel keeps its table of 8 MB, so one that is free is used again. */
let idle: Kernel | undefined;

const colourCode = (colour: GoalColour): number =>
  colour === 'all' ? 0 : colour === 'ojama' ? codeOf('O') : colour === 'coloured' ? 2 : codeOf(colour);

function loadDrops(kernel: Kernel, queue: readonly QueueItem[]): void {
  const lanes = lanesAt(kernel, kernel.DROPS.value).fill(0, 0, 8 * MAX_SOLVER_PAIRS);
  let depth = -1;
  for (const item of queue)
    if (isPair(item)) depth++;
    else if (depth >= 0)
      item.ojama.forEach((count, column) => {
        const lane = 8 * depth + column + 1;
        lanes[lane] = Math.min((lanes[lane] + 1) * 2 ** count, 2 ** ROWS) - 1;
      });
}

function loadPuzzle(kernel: Kernel, { field, queue }: Puzzle, goal: Goal): void {
  const { kind, n = 0, compare, colour = 'all' } = makeGoal(goal);
  loadField(kernel, startPosition({ field, queue, rules: KERNEL_RULES }).field);
  loadPairs(kernel, queue.filter(isPair));
  loadDrops(kernel, queue);
  kernel.setGoal(GOAL_KINDS.indexOf(kind), n, compare === 'atLeast', colourCode(colour));
}

function solutionIn(kernel: Kernel, length: number): Placement[] {
  return Array.from({ length }, (_, depth) =>
    placementOf(wordsAt(kernel, kernel.FRAMES.value + depth * kernel.FRAME_BYTES.value)[FIELD_WORDS + 3])
  );
}

/**
 * Every list of legal placements that meets the goal, each ending at its first success.
 * Rejects with a SearchError for a puzzle that the search cannot take, or where WebAssembly has no SIMD.
 */
export async function solve(puzzle: Puzzle, options: SolveOptions = {}): Promise<Placement[][]> {
  const pairs = puzzle.queue.filter(isPair).length;
  if (!puzzle.goal) throw new SearchError('noGoal');
  if ((puzzle.rules?.popSize ?? POP_SIZE) !== POP_SIZE) throw new SearchError('popSize');
  if (pairs > MAX_SOLVER_PAIRS) throw new SearchError('tooManyPairs');
  options.signal?.throwIfAborted();
  if (!pairs) return [];

  const free = idle;
  idle = undefined;
  const kernel = free ?? (await newKernel());
  const limit = Math.min(options.limit ?? MAX_SOLUTIONS, MAX_SOLUTIONS);
  const solutions: Placement[][] = [];
  try {
    loadPuzzle(kernel, puzzle, puzzle.goal);
    kernel.startSolving(
      pairs,
      (options.firstMoves ?? PLACEMENTS).reduce((moves, first) => moves | (1 << moveOf(first)), 0)
    );
    while (solutions.length < limit) {
      const length = kernel.solveOn(MOVES_IN_A_SLICE);
      if (length < 0) break;
      if (length) {
        solutions.push(solutionIn(kernel, length));
        options.onSolution?.(solutions.at(-1)!);
      }
      if (!length || solutions.length % 16 === 0) await pause(options, kernel.solvedShare());
    }
    return solutions;
  } finally {
    idle = kernel;
  }
}
