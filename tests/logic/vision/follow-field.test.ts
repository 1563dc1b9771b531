// The rules' half of the video reader, on made-up evidence in place of pictures.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  EMPTY_FIELD,
  fieldFromSlashes,
  indexAt,
  rowsOfField,
  type Field
} from '../../../src/lib/engine/field.ts';
import { scatteredRandom } from '../../../src/lib/engine/random.ts';
import { replayMainLine } from '../../../src/lib/match/main-line.ts';
import type { Chapter } from '../../../src/lib/study/study.ts';
import { chapterOf } from '../../../src/lib/vision/video/chapter.ts';
import { isDoubtful } from '../../../src/lib/vision/video/doubts.ts';
import { KINDS } from '../../../src/lib/vision/video/evidence.ts';
import { roundsOf } from '../../../src/lib/vision/video/rounds.ts';
import { Tracker } from '../../../src/lib/vision/video/tracker.ts';
import { witness } from '../../../src/lib/vision/video/witness.ts';
import { figuresOf, tally, type Figure } from '../../support/vision/film.ts';
import { anyMatchRules, liveRound } from '../../support/rounds.ts';

/** A cell's letter, or ? where it cannot be made out. */
type Screen = readonly string[];

function screenOf(figures: readonly Figure[]): string[] {
  const screen: string[] = [...EMPTY_FIELD];
  for (const { cell, column, row, size } of figures) {
    if (size < 0.5 || column < 1 || column > 6 || row < 1) continue;
    const isSquare = size === 1 && Math.abs(row - Math.round(row)) < 0.2;
    for (const touched of isSquare ? [Math.round(row)] : [Math.floor(row), Math.ceil(row)])
      screen[indexAt(Math.round(column), touched)] = isSquare ? cell : '?';
  }
  return screen;
}

function read(...sides: (readonly Screen[])[]): { chapter: Chapter; start: number }[] {
  const tracks = sides.map((screens) => {
    const tracker = new Tracker();
    screens.forEach((screen, at) => {
      const evidence = new Float32Array(72 * KINDS.length);
      for (let index = 0; index < 72; index++)
        if (screen[index] !== '?')
          KINDS.forEach(
            (kind, nth) => (evidence[index * KINDS.length + nth] = Number(kind !== screen[index]))
          );
      tracker.see(evidence, at / 15);
    });
    return witness(tracker.track);
  });
  return roundsOf(tracks).map((round) => chapterOf(round, 0));
}

const RUNS = { numRuns: 4, endOnFailure: true };
const filmOf = (states: ReturnType<typeof liveRound>, seat: 0 | 1): string[][] =>
  states.filter((_, frame) => frame % 4 === 0).map(({ sides }) => screenOf(figuresOf(sides[seat].player)));

test('with a cell misread in every picture, a round gives its own moves', () => {
  fc.assert(
    fc.property(anyMatchRules, (rules) => {
      const states = liveRound(rules, 600);
      const random = scatteredRandom(rules.seed);
      const misread = (screen: string[]): Screen =>
        screen.with(random.pick([...screen.keys()]), random.pick(KINDS));
      const [{ chapter, start }, ...others] = read(
        filmOf(states, 0).map(misread),
        filmOf(states, 1).map(misread)
      );
      const { played, right, wrong } = tally(states.at(-1)!, chapter, start);
      expect([wrong, others]).toEqual([[], []]);
      // The film may end before a side's last move has played out.
      expect(right).toBeGreaterThanOrEqual(played - 3);
    }),
    RUNS
  );
});

test('whatever is hidden and for however long, no move is made up', () => {
  const anyCover = fc.record({
    from: fc.integer({ min: 10, max: 90 }),
    length: fc.integer({ min: 3, max: 60 }),
    columns: fc.subarray([0, 1, 2, 3, 4, 5], { minLength: 1 })
  });
  fc.assert(
    fc.property(anyMatchRules, anyCover, (rules, { from, length, columns }) => {
      const states = liveRound(rules, 600);
      const covered = filmOf(states, 0).map((screen, at) =>
        at < from || at >= from + length
          ? screen
          : screen.map((cell, index) => (columns.includes(index % 6) ? '?' : cell))
      );
      for (const { chapter, start } of read(covered, filmOf(states, 1))) {
        expect(tally(states.at(-1)!, chapter, start).wrong).toEqual([]);
        expect(chapter.tree.filter(({ move }) => move.kind === 'edit').every(isDoubtful)).toBe(true);
      }
    }),
    RUNS
  );
});

const showing = (...fields: string[]): Field[] =>
  fields.flatMap((rows) => Array(30).fill(fieldFromSlashes(rows)));
const summaryOf = (chapter: Chapter): string[] =>
  replayMainLine(chapter).map(({ kind, field }) => `${kind} ${rowsOfField(field).join('/')}`);

test('two pairs that come into view together are an edit, since their order is not known', () => {
  const [{ chapter }] = read(showing('', 'RG....', 'RGBBYP', 'YY..../RGBBYP'));
  expect(summaryOf(chapter)).toEqual(['move RG....', 'edit RGBBYP', 'move YY..../RGBBYP']);
  expect(chapter.tree[1].marks!.map(({ index }) => index)).toEqual([2, 3, 4, 5]);
});

test('a pair that brushes the stack as a clip starts is no part of its first field', () => {
  const [brushed, start] = ['R...../RG..../BBG...', 'RG..../BBG...'].map((rows) =>
    showing(rows).slice(0, 20)
  );
  const [{ chapter }] = read([...brushed, ...start, ...showing('RG..../BBG.YR', 'RG..PP/BBG.YR')]);
  expect(rowsOfField(chapter.sides[0].field)).toEqual(['RG....', 'BBG...']);
});

const TOWER = 'G...../B...../G...../B...../G...../B...../G...../B...../G...../B.....';

test('a half in row 13 takes the colour that it shows when a chain brings it down', () => {
  const [{ chapter }] = read(
    showing(
      `${TOWER}/RRR...`,
      `Y...../${TOWER}/RRR...`,
      `Y...../${TOWER}/RRRRB.`,
      `P...../Y...../${TOWER.slice(0, -6)}B...B.`
    )
  );
  expect(chapter.sides[0].queue).toEqual(['PY', 'BR']);
  expect(chapter.tree.some(isDoubtful)).toBe(false);
});

test('a half in row 13 that never shows is not guessed', () => {
  const [{ chapter }] = read(showing(`${TOWER}/RRR...`, `Y...../${TOWER}/RRR...`, `Y...../${TOWER}/RRR.BB`));
  expect(chapter.tree.map(({ move }) => move.kind)).toEqual(['edit', 'pair']);
});

test('a drop that shows only for a moment, before the stack falls away, ends the round as a doubtful edit', () => {
  const buried = 'OOOOOO/OOOOOO/OOOOOO/OOOYOO/OOYYOO/RGBBOO';
  const fatal = showing(buried).slice(0, 5);
  const [{ chapter }] = read([...showing('', 'RG....', 'RGBB..'), ...fatal, ...showing('')]);
  expect(summaryOf(chapter)).toEqual(['move RG....', 'move RGBB..', `edit ${buried}`]);
  expect(chapter.tree.map(isDoubtful)).toEqual([false, false, true]);
});

test('a coloured puyo among ojama makes their drop doubtful', () => {
  const fatal = showing('OOOOOO/OOOOOO/OOOOOO/OOYOOO/RGBBOO').slice(0, 5);
  const [{ chapter }] = read([...showing('', 'RG....', 'RGBB..'), ...fatal, ...showing('')]);
  expect(chapter.tree.map(isDoubtful)).toEqual([false, false, true]);
});
