import { expect, test } from 'vitest';
import { fieldFromSlashes, indexAt, rowsOfField } from '../../../src/lib/engine/field.ts';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { makeGoal } from '../../../src/lib/engine/puzzle/goal.ts';
import { Reader } from '../../../src/lib/state/viewer/reader.svelte.ts';
import { BLANK_SHEET } from '../../../src/lib/state/viewer/sheet.ts';
import { gtrGuide } from '../../../src/lib/study/gtr-guide/guide.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { newStudy } from '../../../src/lib/study/view.ts';
import { viewedStudy } from '../../support/flat.ts';

const QUESTION = 6;
const GTR = fieldFromSlashes('RG..../RRG.../GGB...');
const placeOf = (reader) => [reader.number, reader.node, reader.player.step].join();
const upright = (column) => pairMove({ column, direction: 'up' });

function walk(reader) {
  const places = [placeOf(reader)];
  while (reader.ahead) {
    if (reader.asking) reader.readAnswer();
    else reader.next();
    if (!reader.atResults) places.push(placeOf(reader));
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
  reader.goTo(reader.copy.view);
  // Back comes to a task, and not to its answer.
  for (const place of places
    .filter((place) => !place.startsWith(`${QUESTION},`) || place.endsWith(',0,0'))
    .filter((place, nth, all) => place !== all[nth - 1])
    .reverse()) {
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

test('a task hides its moves, wherever its URL was copied, and Next passes them by', () => {
  const reader = new Reader({ ...gtrGuide('en'), view: { chapter: QUESTION, node: 1, step: 2, seconds: 0 } });
  expect([placeOf(reader), reader.asking, reader.otherLines, reader.shown.ghosts]).toEqual([
    '6,0,0',
    true,
    [],
    []
  ]);
  reader.next();
  expect(placeOf(reader)).toBe('7,0,0');
  reader.back();
  expect([placeOf(reader), reader.asking]).toEqual(['6,0,0', true]);
});

test('a task that is solved on the author’s line is read on from there, and Back returns to it', () => {
  const reader = atQuestion();
  reader.reach(1);
  reader.next();
  expect([placeOf(reader), reader.asking]).toEqual(['6,1,1', false]);
  reader.back();
  reader.back();
  expect(reader.otherLines).toHaveLength(2);
  reader.back();
  expect([placeOf(reader), reader.asking]).toEqual(['6,0,0', true]);
});

test('a puzzle’s chain is not given away', () => {
  const puzzle = makeChapter({ field: GTR, queue: ['RR'], goal: makeGoal({ kind: 'clear' }) });
  const reader = new Reader(newStudy([puzzle]));
  expect([reader.ahead, reader.shown.ghosts]).toEqual(['results', []]);
});

test('what is kept brings back the place and the answers', () => {
  const reader = atQuestion();
  const tries = [{ outcome: 'gaveUp', moves: [], seconds: 4, hints: 1 }];
  reader.sheets = { [QUESTION]: { ...BLANK_SHEET, tries } };
  reader.readAnswer();
  reader.next();
  reader.next();
  const again = new Reader(gtrGuide('en'), JSON.parse(JSON.stringify(reader.kept)));
  expect([placeOf(again), again.asking, again.work]).toEqual(['6,1,1', false, { [QUESTION]: tries }]);
  again.startAgain();
  expect([placeOf(again), again.work]).toEqual(['0,0,0', {}]);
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
