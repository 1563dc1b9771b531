import { expect, test } from 'vitest';
import { fieldFromSlashes, indexAt, rowsOfField } from '../../src/lib/engine/field.ts';
import { pairMove } from '../../src/lib/engine/move.ts';
import { makeGoal } from '../../src/lib/engine/puzzle/goal.ts';
import { Reader } from '../../src/lib/state/viewer/reader.svelte.ts';
import { gtrGuide } from '../../src/lib/study/gtr-guide/guide.ts';
import { makeChapter } from '../../src/lib/study/study.ts';
import { treeOfLine } from '../../src/lib/study/tree.ts';
import { newStudy } from '../../src/lib/study/view.ts';
import { viewedStudy } from '../support/flat.ts';

const QUESTION = 6;
const GTR = fieldFromSlashes('RG..../RRG.../GGB...');
const placeOf = (reader) => [reader.number, reader.node, reader.player.step].join();
const upright = (column) => pairMove({ column, direction: 'up' });

function walk(reader) {
  const places = [placeOf(reader)];
  while (reader.ahead) {
    if (reader.asked) reader.giveUp();
    else reader.next();
    places.push(placeOf(reader));
  }
  return places;
}

function atQuestion() {
  const reader = new Reader(gtrGuide('en'));
  reader.open(QUESTION);
  return reader;
}

test('Next goes through links, moves and chapters, and Back retraces it', () => {
  const reader = new Reader(gtrGuide('en'));
  const places = walk(reader);
  expect(places.slice(0, 13).join(' ')).toBe(
    '0,0,0 0,0,1 0,0,2 0,0,3 1,0,0 1,1,0 1,2,0 1,3,0 1,4,0 1,4,1 1,4,2 1,4,3 2,0,0'
  );
  expect(places.at(-1)).toBe('7,0,6');
  for (const place of places.reverse()) {
    expect(placeOf(reader)).toBe(place);
    reader.back();
  }
  expect(reader.atStart).toBe(true);
});

test('an unfired field shows its trigger as ghosts, and the author’s own if they picked one', () => {
  expect(new Reader(viewedStudy({ field: GTR })).shown.ghosts).toEqual([{ index: indexAt(1, 4), cell: 'R' }]);
  const view = { node: 0, step: 0, seconds: 0, trigger: { column: 3, colour: 'G' } };
  const { ghosts } = new Reader(viewedStudy({ field: GTR, view })).shown;
  expect(ghosts[0]).toEqual({ index: indexAt(3, 3), cell: 'G' });
});

test('a chain in the middle of a line is played only if it is fired or marked', () => {
  const parts = { field: GTR, queue: ['YY', 'RY'], tree: treeOfLine([upright(6), upright(1)]) };
  expect(walk(new Reader(viewedStudy(parts))).join(' ')).toBe('0,0,0 0,1,0 0,2,0 0,2,1 0,2,2 0,2,3');
  const marks = [{ kind: 'ring', index: 0, ink: 'red', step: 1 }];
  expect(new Reader(viewedStudy({ ...parts, marks })).ahead).toBe('link');
});

test('a question hides its moves, wherever its URL was copied', () => {
  const reader = new Reader({ ...gtrGuide('en'), view: { chapter: QUESTION, node: 1, step: 2, seconds: 0 } });
  reader.next();
  expect(placeOf(reader)).toBe('6,0,0');
  expect([reader.asked, reader.otherLines, reader.shown.ghosts]).toEqual(['BB', [], []]);
  reader.open(QUESTION + 1);
  reader.back();
  expect(placeOf(reader)).toBe('6,0,0');
  expect(reader.note).toBe(reader.chapter.note);
});

test.each([
  [3, 'right'],
  [4, 'left']
])('%i %s leaves the answer’s field, so it is right', (column, direction) => {
  const reader = atQuestion();
  reader.answer({ column, direction });
  expect([reader.reply, reader.asked, reader.node]).toEqual([{ kind: 'right' }, undefined, 1]);
});

test('a miss changes nothing, and has the author’s note if they foresaw it', () => {
  const reader = atQuestion();
  reader.answer({ column: 6, direction: 'up' });
  expect(reader.reply).toEqual({ kind: 'wrong' });
  reader.answer({ column: 4, direction: 'down' });
  expect(reader.reply.note).toMatch(/^Upright in column 4/);
  expect(reader.asked).toBe('BB');
  reader.giveUp();
  reader.back();
  expect(reader.otherLines).toHaveLength(2);
});

test('a puzzle is not given away, and is practised whole', () => {
  const puzzle = makeChapter({ field: GTR, queue: ['RR'], goal: makeGoal({ kind: 'clear' }) });
  const reader = new Reader(newStudy([puzzle]));
  expect([reader.ahead, reader.practice]).toEqual([undefined, puzzle]);
  expect(new Reader(newStudy([puzzle, makeChapter()], 'Two')).practice).toEqual(puzzle);
});

test('a copy opens where the reader is, and practice starts there with the pairs to come', () => {
  const reader = new Reader(gtrGuide('en'));
  reader.open(1);
  reader.next();
  reader.next();
  expect(reader.copy.view).toMatchObject({ chapter: 1, node: 2 });
  expect(rowsOfField(reader.practice.sides[0].field)).toEqual(['RR....', 'GG....']);
  expect(reader.practice).toMatchObject({ sides: [{ queue: ['BG', 'RG'] }], tree: [] });
});

test('a pair in hand stops at a wall and at a full column', () => {
  const field = fieldFromSlashes(Array(13).fill('.O....').join('/'));
  const reader = new Reader(
    viewedStudy({ field, queue: ['RG'], tree: treeOfLine([upright(6)]), question: true })
  );
  reader.pointAt(1);
  expect(reader.pose.column).toBe(3);
  reader.controller.tap('turnRight');
  reader.pointAt(6);
  expect(reader.pose).toMatchObject({ column: 5, direction: 'right' });
});

test('the controller answers a question, and a miss leaves the pair where it hung', () => {
  const reader = atQuestion();
  for (const button of ['right', 'down']) reader.controller.tap(button);
  expect([reader.reply.kind, reader.pose.column]).toEqual(['wrong', 4]);
  reader.open(0);
  expect(reader.pose).toBeUndefined();
  reader.open(QUESTION);
  for (const button of ['turnRight', 'down']) reader.controller.tap(button);
  expect([reader.reply.kind, reader.pose]).toEqual(['right', undefined]);
});
