import { expect, test } from 'vitest';
import { differencesBetween } from '../../../src/lib/study/differences.ts';
import { shorten, shortenToPoints } from '../../../src/lib/study/shorten.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { board, moveTo } from '../../support/boards.ts';

test.each(['🔴', '👨‍👩‍👧', '🇯🇵', '👍🏽', 'か\u3099'])('a text is never shortened inside %s', (sign) => {
  const text = `a${sign}b`;
  for (let length = 1; length <= sign.length; length++) expect(shorten(text, length)).toBe('a');
  expect(shorten(text, sign.length + 1)).toBe(`a${sign}`);
  expect(shorten(text, text.length)).toBe(text);
  expect(shortenToPoints(text, [...sign].length)).toBe('a');
  expect(shortenToPoints(text, [...sign].length + 1)).toBe(`a${sign}`);
});

const studyWith = (changes) => ({
  title: '',
  chapters: [makeChapter({ queue: ['RG'], tree: treeOfLine([moveTo('1u')]), ...changes })]
});

test.each([
  [{}, []],
  [{ note: 'Why?' }, ['notes']],
  [{ tree: treeOfLine([moveTo('1u')]).map((node) => ({ ...node, note: 'Why?' })) }, ['notes']],
  [{ tree: treeOfLine([moveTo('2u')]) }, ['moves']],
  [{ field: board('R.....'), queue: ['BB'] }, ['field', 'pairs']]
])('two versions are told apart by what differs (%#)', (changes, parts) =>
  expect(differencesBetween(studyWith({}), studyWith(changes))).toEqual(parts)
);
