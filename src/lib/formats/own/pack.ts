import {
  CELLS,
  CELL_COUNT,
  COLOURS,
  COLUMNS,
  ROWS,
  heightsOf,
  type Cell,
  type Field
} from '../../engine/field.ts';
import { GOAL_COLOURS, GOAL_KINDS, makeGoal, type Goal } from '../../engine/goal.ts';
import { coloursOf, isPair, type Deal, type QueueItem } from '../../engine/pair.ts';
import { DEFAULT_RULES, type Rules } from '../../engine/rules.ts';
import { MAX_NOTE, MAX_QUEUE, MAX_TITLE, type Study } from '../../study/study.ts';
import { refuse } from '../problems.ts';
import { BitReader, BitWriter, damaged } from './bits.ts';
import { readDrop, readTree, writeDrop, writeTree } from './pack-tree.ts';

// Version 1 of a study's bits; docs/url-format.md lays them out.

const KINDS = CELLS.length;
const DROP_CODE = 25;
const DEAL_COLOURS = [3, 4, 5] as const;

function writeField(out: BitWriter, field: Field): void {
  const codes = field.map((cell) => CELLS.indexOf(cell));
  if (codes.length !== CELL_COUNT || codes.includes(-1)) refuse('invalidStudy', { part: 'field' });
  const rows = Math.max(...heightsOf(field));
  out.bits(rows, 4);
  for (let at = 0; at < rows * COLUMNS; at += 3)
    out.bits((codes[at] * KINDS + codes[at + 1]) * KINDS + codes[at + 2], 11);
}

function readField(input: BitReader): Field {
  const rows = input.bits(4);
  if (rows > ROWS) damaged();
  const cells: Cell[] = [];
  while (cells.length < rows * COLUMNS) {
    const three = input.bits(11);
    const first = CELLS[Math.floor(three / KINDS ** 2)] ?? damaged();
    cells.push(first, CELLS[Math.floor(three / KINDS) % KINDS], CELLS[three % KINDS]);
  }
  while (cells.length < CELL_COUNT) cells.push('.');
  return cells;
}

function writeRules(out: BitWriter, rules: Rules): void {
  if (out.flag(rules.rate !== DEFAULT_RULES.rate)) out.bits(rules.rate - 1, 10);
  if (out.flag(rules.matchSeconds !== null)) out.bits(rules.matchSeconds!, 10);
  out.flag(rules.allClearHeld);
  out.flag(rules.allClearPaid === 'atOnce');
  out.count(rules.carried);
}

function readRules(input: BitReader): Rules {
  return {
    rate: input.flag() ? input.bits(10) + 1 : DEFAULT_RULES.rate,
    matchSeconds: input.flag() ? input.bits(10) : null,
    allClearHeld: input.flag(),
    allClearPaid: input.flag() ? 'atOnce' : 'nextChain',
    carried: input.count()
  };
}

function writeQueue(out: BitWriter, queue: Study['queue']): void {
  if (queue.length > MAX_QUEUE) refuse('invalidStudy', { part: 'queue' });
  out.count(queue.length);
  for (const item of queue) {
    if (isPair(item)) {
      const [axis, child] = coloursOf(item).map((colour) => COLOURS.indexOf(colour));
      out.bits(child < 0 ? -1 : axis * 5 + child, 5);
    } else {
      out.bits(DROP_CODE, 5);
      writeDrop(out, item);
    }
  }
}

function readQueue(input: BitReader): QueueItem[] {
  return Array.from({ length: input.count(MAX_QUEUE) }, (): QueueItem => {
    const code = input.bits(5);
    if (code === DROP_CODE) return readDrop(input);
    return `${COLOURS[Math.floor(code / 5)] ?? damaged()}${COLOURS[code % 5]}`;
  });
}

function writeDeal(out: BitWriter, { seed, colours, skip = 0 }: Deal): void {
  out.bits(seed, 16);
  out.bits(DEAL_COLOURS.indexOf(colours), 2);
  out.count(skip);
}

function readDeal(input: BitReader): Deal {
  const deal = { seed: input.bits(16), colours: input.oneOf(DEAL_COLOURS, 2) };
  const skip = input.count();
  return skip ? { ...deal, skip } : deal;
}

function writeGoal(out: BitWriter, { kind, n = 1, compare, colour = 'all' }: Goal): void {
  out.bits(GOAL_KINDS.indexOf(kind), 4);
  out.bits(n, 7);
  out.flag(compare === 'atLeast');
  out.bits(GOAL_COLOURS.indexOf(colour), 3);
}

function readGoal(input: BitReader): Goal {
  return makeGoal({
    kind: input.oneOf(GOAL_KINDS, 4),
    n: input.bits(7),
    compare: input.flag() ? 'atLeast' : 'exactly',
    colour: input.oneOf(GOAL_COLOURS, 3)
  });
}

export function packStudy(study: Study): string {
  const out = new BitWriter();
  writeField(out, study.field);
  out.part = 'rules';
  writeRules(out, study.rules);
  out.part = 'queue';
  writeQueue(out, study.queue);
  if (out.flag(study.deal)) writeDeal(out, study.deal!);
  out.part = 'goal';
  if (out.flag(study.goal)) writeGoal(out, study.goal!);
  out.part = 'tree';
  const numbers = out.flag(study.tree.length) ? writeTree(out, study.tree) : undefined;
  out.part = 'view';
  out.count(numbers?.get(study.view.node) ?? 0);
  out.bits(study.view.step, 5);
  out.count(study.view.seconds);
  out.part = 'title';
  out.text(study.title, MAX_TITLE);
  out.part = 'note';
  out.text(study.note, MAX_NOTE);
  return out.finish();
}

export function unpackStudy(units: string): Study {
  const input = new BitReader(units);
  const field = readField(input);
  const rules = readRules(input);
  const queue = readQueue(input);
  const deal = input.flag() && { deal: readDeal(input) };
  const goal = input.flag() && { goal: readGoal(input) };
  const tree = input.flag() ? readTree(input) : [];
  const view = { node: input.count(tree.length), step: input.bits(5), seconds: input.count() };
  const title = input.text(MAX_TITLE);
  const note = input.text(MAX_NOTE);
  input.finish();
  return { field, queue, ...deal, ...goal, tree, rules, title, note, view };
}
