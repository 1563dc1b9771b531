import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { improve } from '../../src/lib/search/repair/improve.ts';
import { t } from '../../src/lib/ui/pages/editor/repair/text.ts';
import { editsText } from '../../src/lib/ui/pages/editor/repair/wording.ts';
import { board, settledField } from '../support/boards.ts';

test('no two offers read alike', () =>
  fc.assert(
    fc.asyncProperty(settledField('RGBYO', 5), async (field) => {
      const texts = (await improve({ field, rules: DEFAULT_RULES })).offers.map(editsText);
      expect(texts).toEqual([...new Set(texts)]);
    }),
    { numRuns: 8, examples: [[board('RR....')], [board('RGB.../RRGB../GGBB..')]] }
  ));

test('added puyos are named column by column, from the bottom up', () => {
  const edits = Object.entries({ 0: 'R', 2: 'B', 6: 'R', 12: 'G' }).map(([index, cell]) => ({
    kind: 'add',
    index: Number(index),
    cell
  }));
  expect(editsText({ edits })).toBe('Add 2 red, green in column 1; blue in column 3.');
});

test('groups of one colour that pop together are counted', () => {
  expect(t.together(['red', 'red', 'blue'], 0)).toMatch(/^2 red groups and blue pop together/);
});
