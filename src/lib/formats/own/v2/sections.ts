import type { Study, View } from '../../../study/study.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import { BitWriter } from './bit-writer.ts';
import {
  CELL_COUNT,
  COLOURS,
  COLUMNS,
  MAX_NOTE,
  MAX_TITLE,
  SECTIONS,
  USUAL_RULES,
  entryOf,
  type Section
} from './codes.ts';
import { readField, writeField } from './field.ts';
import {
  readDeal,
  readGoal,
  readQueue,
  readRules,
  writeDeal,
  writeGoal,
  writeQueue,
  writeRules
} from './setup.ts';
import { numbersOf, readTree, writeTree } from './tree.ts';

// A study as tagged sections; docs/url-format.md lays them out.

type Parts = Study & Pick<View, 'trigger'>;

const READERS: { [Name in Section]: (input: BitReader) => Parts[Name] } = {
  field: readField,
  rules: readRules,
  view: (input) => ({ node: input.count(), step: input.count(), seconds: input.count() }),
  queue: readQueue,
  deal: readDeal,
  goal: readGoal,
  tree: readTree,
  title: (input) => input.text(MAX_TITLE),
  note: (input) => input.text(MAX_NOTE),
  trigger: (input) => ({ column: entryOf(COLUMNS, input.bits(3)), colour: entryOf(COLOURS, input.bits(3)) })
};

/** Leaves out every section but the field that would only say what its absence does. */
export function packV2({ field, rules, view, queue, deal, goal, tree, title, note }: Study): string {
  const out = new BitWriter();
  const begin = (name: Section): BitWriter => {
    out.part = name;
    out.count(SECTIONS.indexOf(name));
    return out;
  };
  const ruleNames = Object.keys(USUAL_RULES) as (keyof typeof USUAL_RULES)[];
  const place = [numbersOf(tree).get(view.node) ?? 0, view.step, view.seconds];

  writeField(begin('field'), field);
  if (ruleNames.some((name) => rules[name] !== USUAL_RULES[name])) writeRules(begin('rules'), rules);
  if (place.some((number) => number !== 0)) {
    begin('view');
    for (const number of place) out.count(number);
  }
  if (queue.length) writeQueue(begin('queue'), queue);
  if (deal) writeDeal(begin('deal'), deal);
  if (goal) writeGoal(begin('goal'), goal);
  if (tree.length) writeTree(begin('tree'), tree);
  if (title) begin('title').text(title, MAX_TITLE);
  if (note) begin('note').text(note, MAX_NOTE);
  if (view.trigger) {
    begin('trigger').bits(COLUMNS.indexOf(view.trigger.column), 3);
    out.bits(COLOURS.indexOf(view.trigger.colour), 3);
  }
  return out.finish();
}

export function unpackV2(input: BitReader): Study {
  const found: Partial<Parts> = {};
  do {
    const name = entryOf(SECTIONS, input.count());
    if (name in found) input.damaged();
    Object.assign(found, { [name]: READERS[name](input) });
  } while (!input.atEnd());
  const { trigger, ...parts } = found;
  const study: Study = {
    field: Array(CELL_COUNT).fill('.'),
    queue: [],
    tree: [],
    rules: { ...USUAL_RULES },
    title: '',
    note: '',
    view: { node: 0, step: 0, seconds: 0 },
    ...parts
  };
  if (trigger) study.view.trigger = trigger;
  return study.view.node > study.tree.length ? input.damaged() : study;
}
