// Frozen: what released URLs and stored studies mean. It has its own tables and limits, and imports only types.
import type { Cell, Field } from '../../../engine/field.ts';
import type { Goal } from '../../../engine/puzzle/goal.ts';
import type { Deal, OjamaDrop, QueueItem } from '../../../engine/pair.ts';
import type { FlatMove, FlatNode } from '../flat-study.ts';
import type { BitReader } from './bit-reader.ts';

const COLOURS = ['R', 'G', 'B', 'Y', 'P'] as const;
const CELLS = ['.', ...COLOURS, 'O', 'N', 'H', 'S', 'I', 'W'] as const;
const DEAL_COLOURS = [3, 4, 5] as const;
const GOAL_KINDS = [
  'clear',
  'totalColours',
  'totalCount',
  'chain',
  'chainAndClear',
  'coloursAtOnce',
  'countAtOnce',
  'groupsAtOnce',
  'groupSize'
] as const;
const COLOURLESS_GOALS = ['totalColours', 'chain', 'coloursAtOnce'];
const GOAL_COLOURS = ['all', ...COLOURS, 'ojama', 'coloured'] as const;
const COLUMNS = [1, 2, 3, 4, 5, 6];
const PLACEMENTS = COLUMNS.flatMap((column) =>
  (['up', 'right', 'down', 'left'] as const).map((direction) => ({ column, direction }))
).filter(({ column, direction }) => !['1left', '6right'].includes(column + direction));
const TREE_CODE = { ojama: 22, note: 23, parent: 24, rate: 25, end: 31 };
const QUEUED_DROP = 25;
const LONG_DROP = 15;
const ROWS = 13;
const USUAL_RATE = 70;
const MAX_QUEUE = 2000;
const MAX_TITLE = 120;
const MAX_NOTE = 4000;

export interface RulesV1 {
  rate: number;
  matchSeconds: number | null;
  allClearHeld: boolean;
  allClearPaid: 'nextChain' | 'atOnce';
  carried: number;
}

export interface StudyV1 {
  field: Field;
  queue: readonly QueueItem[];
  deal?: Deal;
  goal?: Goal;
  tree: FlatNode[];
  rules: RulesV1;
  title: string;
  note: string;
  view: { node: number; step: number; seconds: number };
}

const readDrop = (input: BitReader): OjamaDrop => ({ ojama: COLUMNS.map(() => input.count(ROWS)) });

function readField(input: BitReader): Field {
  const rows = input.bits(4);
  if (rows > ROWS) input.damaged();
  const cells: Cell[] = [];
  while (cells.length < rows * 6) {
    const three = input.bits(11);
    const first = CELLS[Math.floor(three / 144)] ?? input.damaged();
    cells.push(first, CELLS[Math.floor(three / 12) % 12], CELLS[three % 12]);
  }
  while (cells.length < ROWS * 6) cells.push('.');
  return cells;
}

function readRules(input: BitReader): RulesV1 {
  return {
    rate: input.flag() ? input.bits(10) + 1 : USUAL_RATE,
    matchSeconds: input.flag() ? input.bits(10) : null,
    allClearHeld: input.flag(),
    allClearPaid: input.flag() ? 'atOnce' : 'nextChain',
    carried: input.count()
  };
}

function readQueue(input: BitReader): QueueItem[] {
  return Array.from({ length: input.count(MAX_QUEUE) }, (): QueueItem => {
    const code = input.bits(5);
    if (code === QUEUED_DROP) return readDrop(input);
    return `${COLOURS[Math.floor(code / 5)] ?? input.damaged()}${COLOURS[code % 5]}`;
  });
}

function readDeal(input: BitReader): Deal {
  const deal = { seed: input.bits(16), colours: DEAL_COLOURS[input.bits(2)] ?? input.damaged() };
  const skip = input.count();
  return skip ? { ...deal, skip } : deal;
}

function readGoal(input: BitReader): Goal {
  const kind = GOAL_KINDS[input.bits(4)] ?? input.damaged();
  const n = input.bits(7);
  const compare = input.flag() ? 'atLeast' : 'exactly';
  const colour = GOAL_COLOURS[input.bits(3)];
  const goal: Goal = kind === 'clear' ? { kind } : { kind, n, compare };
  return COLOURLESS_GOALS.includes(kind) ? goal : { ...goal, colour };
}

function readSoftDrop(input: BitReader): number {
  const drop = input.bits(4);
  return drop < LONG_DROP ? drop : drop + input.count();
}

function readTree(input: BitReader): FlatNode[] {
  const tree: FlatNode[] = [];
  let parent = 0;
  let rate = 0;
  const add = (move: FlatMove): void => {
    parent = tree.push({ id: tree.length + 1, parent, move, note: '' });
  };
  for (let code = input.bits(5); code !== TREE_CODE.end; code = input.bits(5)) {
    if (code === TREE_CODE.parent) parent = tree.length - input.count(tree.length);
    else if (code === TREE_CODE.rate) rate = input.count();
    else if (code === TREE_CODE.note) (tree.at(-1) ?? input.damaged()).note = input.text(MAX_NOTE);
    else if (code === TREE_CODE.ojama) add(readDrop(input));
    else {
      const placement = { ...(PLACEMENTS[code] ?? input.damaged()) };
      add(rate ? { placement, timed: { drop: readSoftDrop(input), rate } } : { placement });
    }
  }
  return tree;
}

export function unpackV1(input: BitReader): StudyV1 {
  const field = readField(input);
  const rules = readRules(input);
  const queue = readQueue(input);
  const deal = input.flag() && { deal: readDeal(input) };
  const goal = input.flag() && { goal: readGoal(input) };
  const tree = input.flag() ? readTree(input) : [];
  const view = { node: input.count(tree.length), step: input.bits(5), seconds: input.count() };
  const title = input.text(MAX_TITLE);
  const note = input.text(MAX_NOTE);
  if (!input.atEnd()) input.damaged();
  return { field, queue, ...deal, ...goal, tree, rules, title, note, view };
}
