import fc from 'fast-check';
import { pairMove } from '../../src/lib/engine/move.ts';
import { toFlat } from '../../src/lib/formats/own/flat-study.ts';
import { expect, test } from 'vitest';
import { CELLS, withCell } from '$lib/engine/field.ts';
import { pairSequence } from '$lib/engine/sequence.ts';
import { restoreStudy, storeStudy } from '$lib/formats/own/stored.ts';
import * as chapters from '$lib/study/commands/guide-commands.ts';
import * as lineCommands from '$lib/study/commands/line-commands.ts';
import * as commands from '$lib/study/commands/chapter-commands.ts';
import { setMarks } from '$lib/study/commands/mark-commands.ts';
import { Replay } from '$lib/study/replay.ts';
import { ROOT } from '$lib/study/tree.ts';
import { anyDrop, anyGoal, anyPair, anyPlacement, anyRules, anyStudy, moveTo } from '../support/boards.ts';
import { board, settledField, valueOf } from '../support/boards.ts';
import { anyChapter, anyDrawing, anyGuide, renumbered } from '../support/guides.ts';
import { heard, opened, copyOf } from '../support/services.ts';

function frozen(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const anyNote = fc.string({ unit: 'grapheme', maxLength: 5 });
const anyDeal = fc.record({ seed: fc.nat(65535), colours: fc.constantFrom(3, 4, 5) });
const anyQueue = fc.array(fc.oneof(anyPair(), anyPair(), anyDrop), { maxLength: 6 });
const anyStart = settledField(['R', 'G', 'B', 'O']);
const anySetup = fc.oneof(
  fc.record({ queue: anyQueue, deal: fc.option(anyDeal, { nil: undefined }) }),
  fc.record({ field: anyStart }),
  fc.record({ rules: anyRules })
);
const running = (command) => (open) => open.run(command);
const anyChapterCommand = fc.oneof(
  anyChapter.map((chapter) => chapters.addChapters([chapter])),
  fc.constant(chapters.duplicateChapter),
  fc.tuple(fc.nat(3), fc.nat(3)).map(([from, to]) => chapters.moveChapter(from, to)),
  fc.nat(3).map(chapters.deleteChapter),
  anyNote.map(chapters.nameGuide)
);
const anyStep = fc.oneof(
  { weight: 6, arbitrary: anyChapterCommand.map((command) => (open) => open.runOnWhole(command)) },
  { weight: 2, arbitrary: fc.nat(3).map((number) => (open) => open.goToChapter(number)) },
  {
    weight: 2,
    arbitrary: fc
      .tuple(fc.nat(2), fc.array(anyDrawing, { maxLength: 3 }))
      .map((marks) => running(setMarks(...marks)))
  },
  fc
    .boolean()
    .map((on) => commands.describe({ task: on ? { kind: 'moves' } : undefined }))
    .map(running),
  { weight: 6, arbitrary: anyPlacement.map((placement) => (open) => open.play(pairMove(placement))) },
  { weight: 4, arbitrary: fc.nat().map((n) => (open) => open.go(open.tree[n % 8]?.id ?? ROOT)) },
  {
    weight: 5,
    arbitrary: fc
      .tuple(fc.nat(77), fc.constantFrom(...CELLS), fc.constantFrom(undefined, 'drag'))
      .map(([index, cell, gesture]) => (open) => {
        open.run(commands.paint(withCell(open.position.field, index, cell)), gesture);
      })
  },
  anyDrop.map((drop) => (open) => open.play({ kind: 'ojama', ...drop })),
  anyNote.map(lineCommands.annotate).map(running),
  fc
    .record({ title: anyNote, note: anyNote, task: anyGoal.map((goal) => ({ kind: 'goal', goal })) })
    .map(commands.describe)
    .map(running),
  fc.constantFrom(lineCommands.promote, commands.deleteLine).map(running),
  fc.array(anyPlacement, { maxLength: 3 }).map(lineCommands.addLine).map(running),
  anySetup.map(commands.changeSetup).map(running),
  anyDeal.map((deal) => running(lineCommands.redeal(deal))),
  anyStudy.map((study) => (open) => open.open(copyOf(study)))
);
const anyWork = fc.array(anyStep, { maxLength: 25, size: 'max' });
const anyFirst = fc.oneof(
  fc.constant({}),
  fc.record({ field: anyStart, queue: anyQueue }),
  anyStudy,
  anyGuide.map(toFlat)
);
const withoutCursor = ({ identity, study }) => ({ identity, study });

function expectSound(open) {
  const { tree, replay, node, line } = open;
  const fresh = new Replay(replay.setup);
  const positions = (of) => JSON.stringify(tree.map(({ id }) => of.positionAt(tree, id)));
  expect(positions(replay)).toBe(positions(fresh));
  expect([ROOT, ...line.map(({ id }) => id)]).toContain(node);
  expect(line.length > 0).toBe(tree.length > 0);
}

test('undoing any work gives the first study back, and redoing it the last', () => {
  const property = fc.property(anyFirst, anyWork, (parts, work) => {
    const open = opened(parts);
    const first = withoutCursor(open.copy);
    for (const step of work) {
      // A command that wrote to its input would throw.
      frozen(open.study);
      step(open);
      expectSound(open);
    }
    const last = open.copy;
    while (open.canUndo) {
      open.undo();
      expectSound(open);
    }
    expect(withoutCursor(open.copy)).toEqual(first);
    while (open.canRedo) open.redo();
    expect(open.copy).toEqual(last);
    expectSound(open);
  });
  fc.assert(property, { numRuns: 60 });
});

test('whatever commands make of a study comes back from storage', () => {
  const property = fc.property(anyFirst, anyWork, (parts, work) => {
    const open = opened(parts);
    for (const step of work) {
      step(open);
      expect(renumbered(valueOf(restoreStudy(storeStudy(open.viewed))))).toEqual(renumbered(open.viewed));
    }
  });
  fc.assert(property, { numRuns: 60 });
});

test('a drag is one step of undo, and undo returns to where the change was made', () => {
  const open = opened();
  open.play(moveTo('1u'));
  for (const index of [3, 4, 5]) open.run(commands.paint(withCell(open.position.field, index, 'O')), 'drag');
  expect(open.tree.map(({ move }) => move.cells?.length)).toEqual([undefined, 3]);
  open.go(ROOT);
  open.undo();
  expect([open.tree.length, open.node]).toEqual([1, 1]);
});

test('what changes nothing is neither an edit nor a step of undo', () => {
  const first = opened({ field: board('R.....') });
  first.play(moveTo('2u'));
  const open = opened(toFlat(first.viewed));
  const edits = heard(open, 'edited');
  open.run(commands.paint(open.position.field));
  open.run(lineCommands.annotate(''));
  open.run(lineCommands.promote);
  open.go(ROOT);
  open.run(lineCommands.annotate('The start has no move to hold this'));
  open.run(commands.deleteLine);
  open.play(moveTo('2u'));
  expect([edits, open.canUndo]).toEqual([[], false]);
});

test('setting parts to copies of themselves is no edit', () => {
  const property = fc.property(anyStudy, (study) => {
    const open = opened(study);
    const edits = heard(open, 'edited');
    const { field, queue, deal, rules, title } = structuredClone(study);
    const reordered = Object.fromEntries(Object.entries(rules).reverse());
    open.run(commands.changeSetup({ field, queue, deal, rules: reordered }));
    open.run(commands.describe({ task: structuredClone(open.chapter.task), title }));
    expect([edits, open.canUndo]).toEqual([[], false]);
    open.run(commands.changeSetup({ queue: [...queue, 'RG'] }));
    expect(edits).toHaveLength(1);
  });
  fc.assert(property, { numRuns: 30 });
});

test('a study with no pairs is offered some, and takes them on with its first move', () => {
  const open = opened();
  const offered = open.replay.setup.deal;
  expect(open.side.deal).toBeUndefined();
  open.play(moveTo('1u'));
  expect(open.side.deal).toEqual(offered);
});

test('the pairs that are offered come in the field’s own colours', () => {
  for (const row of ['RGBP..', 'GBYP..', 'RYP...', 'RGBYP.'])
    for (let study = 0; study < 10; study++) {
      const { seed, colours } = opened({ field: board(row) }).replay.setup.deal;
      const dealt = new Set(pairSequence(seed, colours).join(''));
      expect([...dealt]).toEqual(expect.arrayContaining([...row.replaceAll('.', '')]));
      expect(dealt.size).toBe(row === 'RGBYP.' ? 5 : 4);
    }
});

test('going forward heads for the line last visited, or the main one once that is deleted', () => {
  const open = opened();
  for (const place of ['1u', '2u']) {
    open.play(moveTo(place));
    open.go(ROOT);
  }
  expect(open.line).toMatchObject([{ id: 2 }]);
  open.go(2);
  open.run(commands.deleteLine);
  expect(open.line).toMatchObject([{ id: 1 }]);
});
