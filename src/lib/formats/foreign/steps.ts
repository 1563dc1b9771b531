import { COLOURS, COLUMN_NUMBERS, type Field } from '../../engine/field.ts';
import { pairMove, type PairMove } from '../../engine/move.ts';
import type { Goal } from '../../engine/puzzle/goal.ts';
import {
  isPair,
  placementIndex,
  type OjamaDrop,
  type Pair,
  type Placement,
  type QueueItem
} from '../../engine/pair.ts';
import { VISIBLE_PAIRS, itemAt } from '../../engine/supply.ts';
import { MAX_QUEUE, makeChapter, type Chapter } from '../../study/study.ts';
import { lineThrough, treeOfLine } from '../../study/tree.ts';
import { refuse } from '../problems.ts';

/** Other sites keep one list: each pair with its placement if it has one, and the ojama between them. */
export interface Step {
  item: QueueItem;
  placement?: Placement;
}

const MOST_IN_A_COLUMN = 5;

export function pairOfCodes(axis: number, child: number): Pair {
  return COLOURS[axis] && COLOURS[child]
    ? `${COLOURS[axis]}${COLOURS[child]}`
    : refuse('urlPart', { part: 'steps' });
}

export const codesOfPair = (pair: Pair): number[] =>
  [...pair].map((colour) => COLOURS.findIndex((c) => c === colour));

/** Whole rows, and one more in each column whose bit is set. `bitOf` takes a column number. */
export function dropOfMask(rows: number, mask: number, bitOf: (column: number) => number): OjamaDrop {
  return {
    ojama: COLUMN_NUMBERS.map((column) => Math.min(MOST_IN_A_COLUMN, rows + ((mask >> bitOf(column)) & 1)))
  };
}

export function maskOfDrop({ ojama }: OjamaDrop, rows: number, bitOf: (column: number) => number): number {
  return ojama.reduce((mask, count, index) => mask | (Number(count > rows) << bitOf(index + 1)), 0);
}

/** Whether rows and a mask can say it. */
export const isEvenDrop = ({ ojama }: OjamaDrop): boolean =>
  Math.max(...ojama) <= Math.min(Math.min(...ojama) + 1, MOST_IN_A_COLUMN);

/** The moves end at the first pair without a placement, since later ones would land on an unknown field. */
export function chapterOfSteps(field: Field, steps: readonly Step[], goal?: Goal): Chapter {
  if (steps.length > MAX_QUEUE) refuse('queueTooLong', { limit: MAX_QUEUE });
  const moves: PairMove[] = [];
  for (const { placement } of steps.filter(({ item }) => isPair(item))) {
    if (!placement) break;
    if (placementIndex(placement) < 0) refuse('placementOutside', { move: moves.length + 1 });
    moves.push(pairMove(placement));
  }
  return makeChapter({
    field,
    queue: steps.map(({ item }) => item),
    tree: treeOfLine(moves),
    ...(goal && { goal })
  });
}

/** The line in view, then the rest of the written queue. A dealt sequence adds the three pairs that a player sees. */
export function stepsOfLine({ sides: [side], tree }: Chapter, node: number): Step[] {
  const steps: Step[] = [];
  let next = 0;
  const takeOjama = (): void => {
    for (let item = itemAt(side, next); item && !isPair(item); item = itemAt(side, ++next))
      steps.push({ item });
  };
  takeOjama();
  for (const { move } of lineThrough(tree, node)) {
    const item = move.kind === 'ojama' ? move : itemAt(side, next++);
    if (item) steps.push({ item, ...(move.kind === 'pair' && { placement: move.placement }) });
    takeOjama();
  }
  const end = Math.max(side.queue.length, side.deal ? next + VISIBLE_PAIRS : 0);
  for (; next < end; next++) steps.push({ item: itemAt(side, next)! });
  return steps;
}
