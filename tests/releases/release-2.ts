// A program written against release 2. Never edit it.
import assert from 'node:assert/strict';
import { mainChain, mainLine, readPicture, readStudy, resolveChain, suggest, writeUrl } from 'rensa-lab';
import type { Frame, MainChain, Picture, Result, Rules, Study, Trigger } from 'rensa-lab';

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

const popSizeOf = (study: Study): number => study.rules.popSize;
const gameOf = ({ scoring }: Rules): string => (scoring.game === 'fever' ? scoring.character : scoring.game);

const study = valueOf(readStudy('[21:07] mika: .G....\n.RG...\n.RG...\nRRG... (edited)'));
const popSize: number = study.rules.popSize;
assert.deepEqual([popSize, gameOf(study.rules)], [4, 'tsu']);

const rules: Rules = {
  ...study.rules,
  popSize: 3,
  scoring: { game: 'fever', character: 'Arle', mode: 'normal' }
};
const chain = resolveChain(study.field, rules);
assert.deepEqual([chain.links.length, gameOf(chain.rules), chain.frames > 0], [1, 'Arle', true]);

const guide: Study = {
  ...study,
  name: 'A guide',
  queue: ['BB'],
  tree: [
    { id: 1, parent: 0, move: { cells: [{ index: 5, cell: 'Y' }] }, note: '' },
    { id: 2, parent: 1, move: { placement: { column: 5, direction: 'up' } }, note: 'Here' }
  ],
  later: [{ ...study, rules, title: 'In threes', letters: true }],
  view: { chapter: 1, node: 0, step: 0, seconds: 0 }
};
const back = valueOf(readStudy(valueOf(writeUrl(guide, 'https://example.org/view/'))));
assert.deepEqual(
  [back.name, popSizeOf(back), back.later?.[0].rules, back.view.chapter],
  ['A guide', 4, rules, 1]
);
assert.deepEqual(back.tree, guide.tree);
assert.deepEqual(mainLine(back), [{ column: 5, direction: 'up' }]);

const unfired = valueOf(readStudy('.G....\n.RG...\n.RG...\n.RG...')).field;
const main: MainChain = mainChain(unfired);
const trigger: Trigger | undefined = main.trigger;
assert.deepEqual([main.chain.links.length, trigger?.colour], [2, 'R']);
assert.equal((await suggest(unfired, ['RY'], { style: 'gtr', budget: 'quick' })).length, 22);

const blank: Picture = { width: 8, height: 8, data: new Uint8ClampedArray(8 * 8 * 4) };
const frame: Frame | undefined = undefined;
assert.equal(readPicture(blank, frame).ok, false);
