import { expect, test } from 'vitest';
import { gridOf } from '$lib/engine/grid.ts';
import { Random } from '$lib/engine/random.ts';
import { DEFAULT_RULES } from '$lib/engine/rules.ts';
import { NAMED_SIZES, withSize } from '$lib/engine/size.ts';
import { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
import { redeal } from '$lib/study/commands/line-commands.ts';
import { changeSetup, paint, play } from '$lib/study/commands/chapter-commands.ts';
import { deleteCell, insertCell, mirrorField, shiftField } from '$lib/study/edits/field-edits.ts';
import { mirrorMarks, shiftMarks } from '$lib/study/edits/mark-edits.ts';
import { setMarks } from '$lib/study/commands/mark-commands.ts';
import { misfitOf } from '$lib/study/misfit.ts';
import { cutByResize, cutsAnything } from '$lib/study/edits/resize-cut.ts';
import { resize } from '$lib/study/edits/resize.ts';
import { underRules } from '$lib/study/commands/guide-commands.ts';
import { makeChapter } from '$lib/study/study.ts';
import { START_VIEW, newStudy } from '$lib/study/view.ts';
import { moveTo } from '../support/boards.ts';
import { EVERY_SIZE, scatteredField } from '../support/sizes.ts';

const opened = (chapter) => new OpenStudy({ identity: { id: 'a' }, ...newStudy([chapter]) });
const ring = (index) => ({ kind: 'ring', ink: 'red', index, step: 0 });
const MINI = withSize(DEFAULT_RULES, NAMED_SIZES.mini);

/** The rows from the floor up, each as a string. */
const linesOf = (field, { columns }) => field.join('').match(new RegExp(`.{${columns}}`, 'g'));
const puyosIn = (lines) => lines.join('').replaceAll('.', '').length;

test('from every size and to every size, a resize keeps the bottom left, counts the rest, and is undone', () => {
  const random = new Random(28);
  const targets = random.shuffled(EVERY_SIZE);
  for (const [nth, from] of EVERY_SIZE.entries()) {
    const to = targets[nth];
    const field = scatteredField(from, random);
    const marked = random.below(field.length);
    const chapter = makeChapter({ field, rules: withSize(DEFAULT_RULES, from), marks: [ring(marked)] });
    const open = opened(chapter);
    const cut = cutByResize(chapter, open.view, to);
    open.run(resize(to));

    const before = linesOf(field, from);
    const kept = Array.from({ length: to.rows + to.hidden }, (_, y) =>
      (before[y] ?? '').slice(0, to.columns).padEnd(to.columns, '.')
    );
    const [x, y] = [marked % from.columns, Math.floor(marked / from.columns)];
    const stays = x < to.columns && y < kept.length;
    expect(linesOf(open.side.field, to)).toEqual(kept);
    expect(open.chapter.marks).toEqual(stays ? [ring(y * to.columns + x)] : undefined);
    expect([cut.puyos, cut.marks]).toEqual([puyosIn(before) - puyosIn(kept), Number(!stays)]);
    expect(misfitOf(open.chapter)).toBeUndefined();

    const resized = open.chapter;
    open.run(paint(scatteredField(to, random)));
    open.undo();
    expect(open.chapter).toBe(resized);
    open.undo();
    expect(open.chapter).toBe(chapter);
    open.redo();
    expect(gridOf(open.chapter.rules).size).toEqual(from === to ? from : to);
  }
});

test('at every size, the edits move cells and marks alike', () => {
  const random = new Random(29);
  for (const size of EVERY_SIZE) {
    const grid = gridOf({ size });
    const field = scatteredField(size, random);
    const lines = linesOf(field, size);
    const index = random.below(field.length);
    const mirrored = mirrorField(field, grid);
    expect(linesOf(mirrored, size)).toEqual(lines.map((line) => [...line].reverse().join('')));
    const shifted = shiftField(field, 1, 1, grid);
    expect(linesOf(shifted, size).slice(1)).toEqual(
      lines.slice(0, -1).map((line) => `.${line.slice(0, -1)}`)
    );
    expect(mirrored[mirrorMarks([ring(index)], grid)[0].index]).toBe(field[index]);
    for (const mark of shiftMarks([ring(index)], 1, 1, grid)) expect(shifted[mark.index]).toBe(field[index]);
    const top = field.length - size.columns + (index % size.columns);
    expect(deleteCell(insertCell(field, index, 'R', grid), index, grid).join('')).toBe(
      field.with(top, '.').join('')
    );
  }
});

test('a game keeps the position in view with its marks, and says what else it loses', () => {
  const deal = { seed: 1, colours: 4 };
  const goal = { kind: 'chain', n: 2 };
  const open = opened(makeChapter({ title: 'Mine', queue: ['RG', 'BB'], deal, goal, marks: [ring(0)] }));
  open.play(moveTo('1r'));
  open.run(setMarks(0, [ring(7)]));
  expect(cutsAnything(cutByResize(open.chapter, open.view, NAMED_SIZES.standard))).toBe(false);
  const cut = cutByResize(open.chapter, open.view, NAMED_SIZES.mini);
  expect(cut).toEqual({ puyos: 0, marks: 1, moves: 1, pairs: 2, deal: true, task: true, side: false });
  open.run(resize(NAMED_SIZES.mini));
  const field = gridOf(MINI).fieldFromRows(['RG........']);
  expect(open.chapter).toEqual(makeChapter({ title: 'Mine', rules: MINI, field, marks: [ring(11)] }));
  open.undo();
  expect([open.node, open.tree.length]).toEqual([1, 1]);
});

test('a match loses its second side, with that side’s marks', () => {
  const solo = makeChapter({ marks: [ring(0), { ...ring(1), seat: 1 }] });
  const match = { ...solo, sides: [solo.sides[0], solo.sides[0]] };
  expect(cutByResize(match, START_VIEW, NAMED_SIZES.mini)).toMatchObject({ side: true, marks: 1 });
  expect(misfitOf(resize(NAMED_SIZES.mini)(match, START_VIEW).chapter)).toBeUndefined();
});

test('rules of another size resize the field, and no command brings pairs to it', () => {
  const open = opened(makeChapter());
  open.run(changeSetup({ rules: { ...MINI, popSize: 3 } }));
  const { chapter } = open;
  expect([chapter.sides[0].field.length, chapter.rules.popSize]).toEqual([190, 3]);
  for (const command of [play(moveTo('1r')), redeal({ seed: 1, colours: 4 }), changeSetup({ queue: ['RG'] })])
    open.run(command);
  expect(open.chapter).toBe(chapter);
});

test('a bare board takes its neighbour’s rules, but keeps its own size', () => {
  expect(underRules(makeChapter(), { ...MINI, popSize: 3 }).rules).toEqual({ ...DEFAULT_RULES, popSize: 3 });
  expect(underRules(makeChapter({ rules: MINI }), { ...DEFAULT_RULES, popSize: 3 }).rules).toEqual({
    ...MINI,
    popSize: 3
  });
});
