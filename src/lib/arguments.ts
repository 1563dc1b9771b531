// What the package's exports accept. Inside the project these hold by construction, so they are checked here alone.
import { CELLS, CELL_COUNT, COLUMNS, type Field } from './engine/field.ts';
import { GOAL_COLOURS, GOAL_KINDS, type Goal } from './engine/goal.ts';
import { placementIndex, type Pair, type Placement, type QueueItem } from './engine/pair.ts';
import { ROOT, descendants, type Tree } from './study/tree.ts';

const shown = (value: unknown): string =>
  typeof value === 'number' ? String(value) : String(JSON.stringify(value));

function need(holds: boolean, what: string, value: unknown): void {
  if (!holds) throw new RangeError(`${what}, not ${shown(value)}.`);
}

export function checkedField(field: Field): Field {
  need(field?.length === CELL_COUNT, `A field has ${CELL_COUNT} cells`, field?.length);
  for (const cell of field) need(CELLS.includes(cell), `A cell is one of ${CELLS.join('')}`, cell);
  return field;
}

export function checkPair(pair: Pair): void {
  need(/^[RGBYP]{2}$/.test(pair), 'A pair is two of the letters R, G, B, Y and P', pair);
}

export function checkQueueItem(item: QueueItem): void {
  if (typeof item === 'string') return checkPair(item);
  const isDrop =
    item?.ojama?.length === COLUMNS && item.ojama.every((count) => Number.isInteger(count) && count >= 0);
  need(isDrop, 'A drop is six whole numbers of ojama', item);
}

export function checkGoal({ kind, n = 1, compare = 'exactly', colour = 'all' }: Goal): void {
  need(GOAL_KINDS.includes(kind), `A goal's kind is one of ${GOAL_KINDS.join(', ')}`, kind);
  need(Number.isInteger(n) && n >= 0, "A goal's n is a whole number", n);
  need(['exactly', 'atLeast'].includes(compare), 'A goal compares exactly or atLeast', compare);
  need(GOAL_COLOURS.includes(colour), `A goal's colour is one of ${GOAL_COLOURS.join(', ')}`, colour);
}

export function checkPlacement(placement: Placement): void {
  need(placementIndex(placement) >= 0, 'A placement lies inside the field', placement);
}

/** It may be left out, or Infinity. */
export function checkAmount(name: string, amount: number | undefined): void {
  need(
    amount === undefined || (typeof amount === 'number' && amount >= 0),
    `The ${name} is a number from 0`,
    amount
  );
}

/** Whether every node has an id of its own, and leads back to the start. */
export function isWholeTree(tree: Tree): boolean {
  const ids = new Set(tree.map(({ id }) => id));
  return ids.size === tree.length && !ids.has(ROOT) && descendants(tree).length === tree.length;
}
