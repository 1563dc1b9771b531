// A program written against release 1. Never edit it.
import assert from 'node:assert/strict';
import {
  SearchError,
  formatField,
  legalPlacements,
  mainLine,
  pairSequence,
  rateAt,
  readStudy,
  resolveChain,
  solve,
  suggest,
  writeUrl
} from 'rensa-lab';
import type {
  Cell,
  Chain,
  Colour,
  Field,
  Goal,
  GoalKind,
  Link,
  Pair,
  Placement,
  Result,
  Rules,
  SolveOptions,
  Study,
  SuggestOptions,
  Suggestion
} from 'rensa-lab';

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

let study = valueOf(readStudy('.g..../.rg.../.rgb../rrgbbo'));
const field: Field = study.field;
assert.equal(formatField(field), '.G....\n.RG...\n.RGB..\nRRGBBO');
assert.equal(field.filter((cell: Cell) => cell === 'O').length, 1);

const rules: Rules = {
  rate: 60,
  matchSeconds: null,
  allClearHeld: false,
  allClearPaid: 'nextChain',
  carried: 0
};
const chain: Chain = resolveChain(field, rules);
assert.deepEqual(
  chain.links.map((link: Link) => link.score),
  [40, 320]
);
assert.equal(chain.ojama, 6);
assert.equal(rateAt(96), 52);

const placement: Placement = { column: 5, direction: 'up' };
const written: Study = {
  field,
  queue: ['BB'],
  tree: [{ id: 1, parent: 0, move: { placement }, note: '' }],
  rules: { rate: 60, matchSeconds: null, allClearHeld: false, allClearPaid: 'nextChain', carried: 0 },
  title: 'Two links',
  note: '',
  view: { node: 1, step: 0, seconds: 0 }
};
study = { ...study, rules };
for (const each of [study, written]) {
  const back = valueOf(readStudy(valueOf(writeUrl(each, 'https://example.org/'))));
  assert.deepEqual([back.field, back.rules.rate, back.title], [field, 60, each.title]);
}
assert.deepEqual(mainLine(written), [placement]);

const pairs: Pair[] = pairSequence(1).slice(0, 2);
const options: SuggestOptions = JSON.parse('{ "budget": null, "seed": null, "target": null }');
const suggestions: Suggestion[] = await suggest(chain.field, ['RG', ...pairs], options);
assert.equal(suggestions.length, legalPlacements(chain.field).length);

const [kind, colour]: [GoalKind, Colour] = ['clear', 'B'];
const goal: Goal = { kind, colour };
const few: SolveOptions = { limit: 2 };
assert.equal((await solve({ field: chain.field, queue: ['BB'], goal }, few)).length, 2);
await assert.rejects(solve({ field, queue: ['BB'] }), SearchError);
