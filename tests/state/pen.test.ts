import { expect, test } from 'vitest';
import { Editor } from '$lib/state/study/editor.svelte.ts';
import { Pen } from '$lib/state/study/pen.svelte.ts';
import { MAX_MARKS } from '$lib/study/study.ts';
import { board } from '../support/boards.ts';
import { opened } from '../support/services.ts';

function penOn(parts = {}) {
  const open = opened({ field: board('RRRR..'), ...parts });
  const { player } = new Editor(open, { speed: 1 });
  return { open, player, pen: new Pen(open, player) };
}

function drag(pen, [first, ...rest]) {
  pen.press(first);
  for (const cell of rest) pen.moveTo(cell);
  pen.lift();
}

test('a drag and two taps draw the same arrow, so the second removes the first', () => {
  const { pen, open } = penOn();
  drag(pen, [0, 1, 8]);
  expect(pen.marks).toEqual([{ kind: 'arrow', index: 0, to: 8, ink: 'yellow', step: 0 }]);
  pen.tap(0);
  pen.moveTo(9);
  expect(pen.shown.at(-1)).toMatchObject({ index: 0, to: 9 });
  pen.tap(8);
  expect(open.chapter.marks).toBeUndefined();
});

test.each([
  ['the same cell again', ({ pen }) => pen.tap(0)],
  ['a drag off the field', ({ pen }) => drag(pen, [3, undefined])],
  ['another tool', ({ pen }) => (pen.nib = 'ring')],
  ['another step', ({ player }) => player.go(1)]
])('%s drops an unfinished arrow', (_, act) => {
  const made = penOn();
  made.pen.tap(0);
  expect(made.pen.shown).toHaveLength(1);
  act(made);
  expect([made.pen.shown, made.open.canUndo]).toEqual([[], false]);
});

test.each([
  ['ring', { ink: 'red' }],
  ['cross', { ink: 'red' }],
  ['shade', { ink: 'red' }],
  ['letter', { letter: 'Q' }],
  ['ghost', { ghost: 'B' }]
])('a different %s replaces the one in the cell, and the same removes it', (nib, change) => {
  const { pen } = penOn();
  pen.nib = nib;
  pen.tap(7);
  Object.assign(pen, change);
  pen.tap(7);
  expect(pen.marks).toHaveLength(1);
  expect(Object.values(pen.marks[0])).toContain(Object.values(change)[0]);
  pen.tap(7);
  expect(pen.marks).toEqual([]);
});

test('each tap or drag is one step of undo', () => {
  const { pen, open } = penOn();
  pen.nib = 'shade';
  pen.tap(20);
  drag(pen, [0, 1, 2, 1]);
  expect(pen.marks).toHaveLength(4);
  open.undo();
  expect(pen.marks.map(({ index }) => index)).toEqual([20]);
});

test('marks belong to their link, and erasing and clearing leave the other links alone', () => {
  const { pen, player, open } = penOn();
  drag(pen, [0, 1]);
  player.go(1);
  drag(pen, [0, 1]);
  drag(pen, [2, 3]);
  pen.tap(1, true);
  expect(pen.marks).toMatchObject([{ index: 2, step: 1 }]);
  pen.clear();
  expect([player.step, open.chapter.marks]).toMatchObject([1, [{ index: 0, step: 0 }]]);
});

test('a full position says so', () => {
  const { pen } = penOn({ marks: Array(MAX_MARKS).fill({ kind: 'ring', index: 0, ink: 'red', step: 1 }) });
  let full = false;
  pen.on({ full: () => (full = true) });
  drag(pen, [0, 1]);
  expect([full, pen.marks]).toEqual([true, []]);
});
