import { expect, test } from 'vitest';
import { indexAt } from '../../../src/lib/engine/field.ts';
import { annotate } from '../../../src/lib/study/commands/line-commands.ts';
import { paint, play } from '../../../src/lib/study/commands/chapter-commands.ts';
import * as edits from '../../../src/lib/study/edits/field-edits.ts';
import { record, redo, startHistory, undo } from '../../../src/lib/study/history.ts';
import { inChapter } from '../../../src/lib/study/commands/study-commands.ts';
import { chapterInView } from '../../../src/lib/study/view.ts';
import { board, drawn, moveTo } from '../../support/boards.ts';
import { viewedStudy } from '../../support/flat.ts';

const field = board('G...../RB...Y');

test.each([
  ['insert', edits.insertCell(field, indexAt(1, 1), 'P'), 'G...../R...../PB...Y'],
  ['delete', edits.deleteCell(field, indexAt(1, 1)), 'GB...Y'],
  ['shift right', edits.shiftField(field, 1, 0), '.G..../.RB...'],
  ['shift up', edits.shiftField(field, 0, 1), 'G...../RB...Y/......'],
  ['mirror', edits.mirrorField(field), '.....G/Y...BR'],
  ['swap', edits.swapColours(field, 'R', 'Y'), 'G...../YB...R']
])('%s', (_, edited, expected) => expect(drawn(edited)).toBe(expected));

test('one gesture is one undo step, and a change drops the redo steps', () => {
  const drag = {};
  const history = record(record(record(startHistory(0), 1), 2, drag), 3, drag);
  expect(undo(history).present).toBe(1);
  expect(redo(undo(history)).present).toBe(3);
  expect(undo(undo(undo(history))).present).toBe(0);
  expect(redo(record(undo(history), 9)).present).toBe(9);
});

test('an edit that is painted away goes, unless it has a note', () => {
  const after = (...commands) =>
    chapterInView(
      commands.reduce((viewed, command) => inChapter(command)(viewed), viewedStudy({ queue: ['RG'] }))
    );
  const edit = [play(moveTo('1r')), paint(board('RGO...'))];
  const erase = paint(board('RG....'));
  expect(after(...edit, erase).tree).toHaveLength(1);
  expect(after(...edit, annotate('Mine'), erase).tree[1]).toMatchObject({
    move: { cells: [] },
    note: 'Mine'
  });
});
