import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridOf } from '$lib/engine/grid.ts';
import { Random } from '$lib/engine/random.ts';
import { DEFAULT_RULES } from '$lib/engine/rules.ts';
import { withSize } from '$lib/engine/size.ts';
import { Editor } from '$lib/state/study/editor.svelte.ts';
import { Selection } from '$lib/state/study/selection.svelte.ts';
import { marksOf } from '$lib/study/marks.ts';
import { board } from '../support/boards.ts';
import { opened } from '../support/services.ts';
import { anySize, scatteredField } from '../support/sizes.ts';

const at = (column, row) => ({ column, row });

function selecting(parts) {
  const open = opened(parts);
  const editor = new Editor(open, { speed: 1 });
  const selection = new Selection(editor);
  function drag(from, to) {
    selection.press(from);
    selection.moveTo(to);
    selection.lift();
  }
  return { open, editor, selection, drag };
}

const ACTS = {
  move: ({ drag }) => drag(at(1, 1), at(2, 4)),
  copy: ({ selection, drag }) => ((selection.copying = true), drag(at(1, 1), at(2, 4))),
  mirror: ({ selection }) => selection.mirror(),
  recolour: ({ selection }) => selection.recolour('R', 'G'),
  erase: ({ selection }) => selection.erase(),
  nudges: ({ selection }) => [1, 2, 3].forEach(() => selection.nudge(0, 1))
};

test('at any size, each thing done to a block is one step of undo, which the selection follows', () => {
  fc.assert(
    fc.property(anySize, fc.nat(), fc.constantFrom(...Object.keys(ACTS)), (size, seed, act) => {
      const field = scatteredField(size, new Random(seed)).with(0, 'R').with(1, 'G');
      field[gridOf({ size }).indexAt(2, 4)] = '.';
      const marks = [{ kind: 'ring', index: 0, ink: 'red', step: 0 }];
      const made = selecting({ field, marks, rules: withSize(DEFAULT_RULES, size) });
      const { open, selection, drag } = made;
      const before = open.chapter;
      drag(at(2, 3), at(1, 1));
      ACTS[act](made);
      expect(open.side.field.join('')).not.toBe(field.join(''));
      open.undo();
      expect(open.chapter).toBe(before);
      expect([open.canUndo, selection.block]).toEqual([false, { left: 1, right: 2, bottom: 1, top: 3 }]);
    }),
    { numRuns: 60 }
  );
});

test('two taps select a block, which passes over puyos without harm and stops at the wall', () => {
  const { editor, selection } = selecting({ field: board('RGB...') });
  selection.tap(at(1, 1));
  selection.tap(at(1, 1));
  for (let step = 0; step < 7; step++) selection.nudge(1, 0);
  expect(editor.field).toEqual(board('.GB..R'));
});

test('a drag changes nothing until it is dropped, and a cancelled one nothing at all', () => {
  const { open, selection, drag } = selecting({ field: board('RG....') });
  drag(at(1, 1), at(2, 1));
  selection.press(at(1, 1));
  selection.moveTo(at(3, 1));
  expect(selection.preview).toEqual(board('..RG..'));
  selection.cancel();
  expect([selection.preview, open.canUndo]).toEqual([undefined, false]);
});

test('only one move makes a copy, and a tap outside or another edit lets go', () => {
  const { editor, selection, drag } = selecting({ field: board('RG....') });
  drag(at(1, 1), at(2, 1));
  selection.copying = true;
  drag(at(1, 1), at(3, 1));
  drag(at(3, 1), at(5, 1));
  expect(editor.field).toEqual(board('RG..RG'));
  selection.tap(at(1, 5));
  expect(selection.outline).toBeUndefined();
  drag(at(1, 1), at(2, 1));
  editor.apply(2);
  expect(selection.outline).toBeUndefined();
});

test('after a pair, moving a block adds one edit, which takes the marks', () => {
  const { open, editor, selection, drag } = selecting({ field: board('RG....'), queue: ['BY'] });
  open.play({ kind: 'pair', placement: { column: 6, direction: 'up' } });
  open.run((chapter) => ({
    chapter: {
      ...chapter,
      tree: [{ ...chapter.tree[0], marks: [{ kind: 'ring', index: 0, ink: 'red', step: 0 }] }]
    }
  }));
  drag(at(1, 1), at(2, 1));
  selection.nudge(1, 0);
  selection.nudge(1, 0);
  expect(editor.field).toEqual(board('.....Y/..RG.B'));
  expect([open.tree.length, marksOf(open.chapter, open.node)[0].index]).toEqual([2, 2]);
});

test('swapping colours changes the block and its ghosts, and nothing outside it', () => {
  const ghost = (index, cell) => ({ kind: 'ghost', index, cell, step: 0 });
  const { open, selection, drag } = selecting({
    field: board('RGBRG.'),
    marks: [ghost(6, 'R'), ghost(9, 'R')]
  });
  drag(at(1, 1), at(3, 2));
  selection.recolour('R', 'G');
  expect(open.side.field).toEqual(board('GRBRG.'));
  expect(marksOf(open.chapter, open.node)).toEqual([ghost(9, 'R'), ghost(6, 'G')]);
});
