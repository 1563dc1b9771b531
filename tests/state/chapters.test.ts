import { makeChapter, titleOf } from '../../src/lib/study/study.ts';
import { expect, test } from 'vitest';
import { Sandbox } from '$lib/state/play/sandbox.svelte.ts';
import {
  addChapters,
  chapterFrom,
  deleteChapter,
  moveChapter,
  underRules
} from '$lib/study/commands/guide-commands.ts';
import { describe } from '$lib/study/commands/chapter-commands.ts';
import { at, board, moveTo } from '../support/boards.ts';
import { fakeServices, opened } from '../support/services.ts';

function guide(...titles) {
  const open = opened({ title: titles[0] });
  open.runOnWhole(addChapters(titles.slice(1).map((title) => makeChapter({ title }))));
  return open;
}
const titlesOf = (open) => open.chapters.map(({ title }) => title).join('');

test('the chapter in view stays in view as others move and go', () => {
  const open = guide('A', 'B', 'C');
  open.runOnWhole(moveChapter(2, 0));
  expect([titlesOf(open), open.chapter.title]).toEqual(['CAB', 'B']);
  open.runOnWhole(deleteChapter(0));
  expect([titlesOf(open), open.chapter.title]).toEqual(['AB', 'B']);
  open.runOnWhole(deleteChapter(1));
  open.runOnWhole(deleteChapter(0));
  expect(titlesOf(open)).toBe('A');
});

test.each([
  [['A', 'B', 'C'], 'A'],
  [['', 'B', 'C'], 'B'],
  [['', '', ''], '']
])('a guide with no title and the chapters %j keeps its name as they move and go', (titles, name) => {
  for (const command of [moveChapter(2, 0), moveChapter(0, 2), deleteChapter(0), deleteChapter(1)]) {
    const open = guide(...titles);
    expect(titleOf(open.study)).toBe(name);
    open.runOnWhole(command);
    expect(titleOf(open.study)).toBe(name);
  }
});

test('chapters that would make more than 64 all stay out', () => {
  const open = guide(...'x'.repeat(63));
  open.runOnWhole(addChapters([makeChapter(), makeChapter()]));
  expect(open.chapters).toHaveLength(63);
});

test('typing in two chapters is two steps of undo', () => {
  const open = guide('A', 'B');
  open.run(describe({ title: 'b' }), 'title');
  open.goToChapter(0);
  open.run(describe({ title: 'a' }), 'title');
  open.undo();
  expect(titlesOf(open)).toBe('Ab');
});

test('a chapter from the position in view has the pairs still to come', () => {
  const open = opened({ queue: ['RG', 'BB', 'YY'] });
  open.play(moveTo('1r'));
  const chapter = chapterFrom(open.chapter, open.node);
  expect(chapter).toMatchObject({ sides: [{ field: board('RG....'), queue: ['BB', 'YY'] }], tree: [] });
});

test('new pairs in a guide leave a played chapter as it is', () => {
  const open = guide('A', 'B');
  const sandbox = new Sandbox(open, fakeServices());
  sandbox.place(at('1u'));
  const { identity, chapters } = open;
  sandbox.deal();
  sandbox.deal();
  expect(open.chapters).toMatchObject([...chapters, { tree: [], sides: [{ deal: { seed: 2 } }] }]);
  expect(open.identity).toBe(identity);
});

test('a bare board takes the rules in view, with nothing carried in', () => {
  const rules = { ...makeChapter().rules, scoring: { game: 'puyo1' } };
  const bare = underRules(makeChapter(), { ...rules, carried: 40, allClearHeld: true });
  expect(bare.rules).toEqual(rules);
});
