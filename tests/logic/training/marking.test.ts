import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { PLACEMENTS } from '../../../src/lib/engine/pair.ts';
import { playMove, startPosition } from '../../../src/lib/engine/play.ts';
import { writeUrl } from '../../../src/lib/formats/own/url.ts';
import { readResultsIn } from '../../../src/lib/formats/read-results.ts';
import { annotate } from '../../../src/lib/study/commands/line-commands.ts';
import { inChapter } from '../../../src/lib/study/commands/study-commands.ts';
import { makeChapter, setupOf } from '../../../src/lib/study/study.ts';
import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { START_VIEW } from '../../../src/lib/study/view.ts';
import { untimed } from '../../../src/lib/training/scenarios/scenario.ts';
import { judgeTask } from '../../../src/lib/training/tasks/judge.ts';
import { makeResult } from '../../../src/lib/training/tasks/make-result.ts';
import { firstView, handInOf, isNoted, viewOfTry } from '../../../src/lib/training/tasks/results.ts';
import { retrace } from '../../../src/lib/training/tasks/retrace.ts';
import { answering } from '../../support/answering.ts';
import { at, valueOf } from '../../support/boards.ts';

const line = (text) => text.split(' ').map(at);
const findMoves = (placements) =>
  makeChapter({
    queue: ['RG', 'BY', 'RB'],
    tree: treeOfLine(placements.map(pairMove)),
    task: { kind: 'moves' }
  });
const guideOf = (...chapters) => ({ title: 'Homework', chapters });
const tried = (outcome, placements, seconds = 5) => ({
  outcome,
  seconds,
  hints: 0,
  moves: untimed(placements)
});
const placementsOf = (steps) => steps.map(({ placement }) => placement);

const GUIDE = guideOf(findMoves(line('1u 2u 3u')));
const resultOf = (name, seconds) =>
  makeResult(GUIDE, { 0: [tried('missed', line('6u'), seconds), tried('missed', line('1u 5u'))] }, name);

test('a try is shown as it was played, beside the answer, from where the two part', () => {
  const anyLine = fc.array(fc.constantFrom(...PLACEMENTS), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(anyLine, anyLine, fc.nat(3), (right, other, kept) => {
      const chapter = findMoves(right);
      const { placements, verdict } = judgeTask(chapter, [...right.slice(0, kept), ...other.slice(kept)]);
      const work = { 0: [tried(verdict === 'solved' ? 'solved' : 'missed', placements)] };
      const { played, answer, shared } = retrace(makeResult(guideOf(chapter), work, ''), 0, 0);

      expect(placementsOf(answer)).toEqual(right);
      expect(played).toHaveLength(placements.length);
      expect(shared).toBe(placements.length - Number(verdict === 'failed'));
      let position = startPosition(setupOf(chapter));
      played.forEach(({ turn, cells }, nth) => {
        const before = position.field;
        position = playMove(setupOf(chapter), position, pairMove(placements[nth])).after;
        expect(turn.after.field).toEqual(position.field);
        expect(cells.map((cell) => before[cell])).toEqual(['.', '.']);
      });
    }),
    { numRuns: 40 }
  );
});

test('a scenario shows the player’s own moves beside its solution', () => {
  const result = makeResult(guideOf(answering()), { 0: [tried('missed', line('6u 5u'))] }, '');
  const { played, answer, shared } = retrace(result, 0, 0);
  expect([placementsOf(played), placementsOf(answer), shared]).toEqual([line('6u 5u'), line('6u 1u'), 1]);
});

test('a note leaves a result the same piece of work, and is where it then opens', () => {
  const result = resultOf('Aki');
  const second = viewOfTry(result, { number: 0, nth: 1 });
  const { study } = inChapter(annotate('Too far.'))({ study: result, view: second });
  expect([0, 1].map((nth) => isNoted(study.chapters[0], nth))).toEqual([false, true]);
  expect(firstView(result)).toEqual(viewOfTry(result, { number: 0, nth: 0 }));
  expect(firstView(study)).toEqual(second);
  expect(handInOf(study)).toBe(handInOf(result));
  expect(new Set([result, resultOf('Ben'), resultOf('Aki', 6)].map(handInOf)).size).toBe(3);
});

test('a try with no move has its chapter’s note', () => {
  const [chapter] = makeResult(GUIDE, { 0: [tried('missed', line('6u')), tried('gaveUp', [])] }, '').chapters;
  expect(isNoted(chapter, 1)).toBe(false);
  expect([0, 1].map((nth) => isNoted({ ...chapter, note: 'Start at the wall.' }, nth))).toEqual([
    false,
    true
  ]);
});

test('a chat gives up each result once, and says how many URLs were cut short', () => {
  const urlOf = (study) => valueOf(writeUrl({ study, view: START_VIEW }, 'https://example.org/'));
  const names = [...'ABCDEFGHIJKL'];
  const urls = names.map((name) => urlOf(resultOf(name)));
  const chat = [urlOf(GUIDE), ...urls, urls[0], urls[1].slice(0, -9)].map((url) => `12:00 done (${url}).`);
  const { results, unread } = readResultsIn(chat.join('\n'));
  expect([results.map(({ study }) => study.result.name), unread]).toEqual([names, 1]);
  expect(readResultsIn(urls[0])).toBeUndefined();
});
