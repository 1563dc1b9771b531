import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_FIELD, heightOf, indexAt, withCell } from '../../../src/lib/engine/field.ts';
import { replayMainLine } from '../../../src/lib/match/main-line.ts';
import { chapterOfRound } from '../../../src/lib/match/rounds.ts';
import { replaceMarks } from '../../../src/lib/study/commands/mark-commands.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { confirm, correct, doubtfulPlaces, placesOf } from '../../../src/lib/vision/video/checking.ts';
import { doubtAt } from '../../../src/lib/vision/video/doubts.ts';
import { liveRound } from '../../support/rounds.ts';

const round = liveRound({ seed: 13, colours: 4, startRate: 20, marginStart: 96 }, 1200).at(-1);
const chapter = { ...chapterOfRound(round, '', ['', '']), footage: { kilobytes: 1, start: 0, crops: [] } };
const fieldsOf = (played, seat) =>
  replayMainLine(played).flatMap((move) => (move.seat === seat ? [move.field] : []));
const run = (command, on) => command(on, START_VIEW).chapter;

test('a place holds the field that the match has there, at a time between its move and the next', () => {
  for (const seat of [0, 1]) {
    const places = placesOf(chapter, seat);
    expect(places.map(({ field }) => field)).toEqual([EMPTY_FIELD, ...fieldsOf(chapter, seat)]);
    const { turns } = round.sides[seat];
    for (const [nth, { frame }] of turns.entries()) {
      const next = turns.slice(nth + 1).find(({ turn }) => turn.pair);
      expect(places[nth + 1].frame).toBeGreaterThan(frame);
      expect(places[nth + 1].frame).toBeLessThan(next?.frame ?? Infinity);
    }
  }
});

test('a correction stands in the replay, keeps every move, and can itself be corrected back', () =>
  fc.assert(
    fc.property(fc.constantFrom(0, 1), fc.nat(), fc.constantFrom(1, 6), (seat, pick, column) => {
      const places = placesOf(chapter, seat);
      const nth = pick % places.length;
      const { field } = places[nth];
      const painted = withCell(field, indexAt(column, heightOf(field, column) + 1), 'O');
      const corrected = run(correct(places[nth], painted), chapter);
      expect(nth ? fieldsOf(corrected, seat)[nth] : corrected.sides[seat].field).toEqual(painted);
      expect(replayMainLine(corrected)).toHaveLength(chapter.tree.length + Math.sign(nth));
      expect(fieldsOf(corrected, 1 - seat)).toEqual(fieldsOf(chapter, 1 - seat));

      const restored = run(correct(placesOf(corrected, seat)[nth && nth + 1], field), corrected);
      expect(restored.tree).toHaveLength(corrected.tree.length);
      expect(fieldsOf(restored, seat).at(-1)).toEqual(places.at(-1).field);
    }),
    { numRuns: 8 }
  ));

test('doubts are listed in the order of time, and confirming one leaves the other marks', () => {
  const [early, late] = [placesOf(chapter, 1)[2], placesOf(chapter, 0)[9]];
  const ring = { kind: 'ring', ink: 'red', index: 0, step: 0 };
  const mark = (on, { node }, marks) => replaceMarks(marks)(on, { ...START_VIEW, node }).chapter;
  const marked = mark(mark(chapter, early, [doubtAt(3, 1), ring]), late, [doubtAt(4, 0)]);
  const doubtsIn = (second) => doubtfulPlaces({ title: '', chapters: [chapter, second] });
  expect(doubtsIn(marked)).toEqual([
    { ...early, doubts: [3], chapter: 1 },
    { ...late, doubts: [4], chapter: 1 }
  ]);
  const confirmed = run(confirm(early), marked);
  expect(doubtsIn(confirmed).map(({ node }) => node)).toEqual([late.node]);
  expect(confirmed.tree.find(({ id }) => id === early.node).marks).toEqual([ring]);
});
