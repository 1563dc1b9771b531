import { pairMove } from '../../../src/lib/engine/move.ts';
import { describe, expect, test } from 'vitest';
import { playMove, startPosition } from '../../../src/lib/engine/play.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { sightOf } from '../../../src/lib/search/coach/sight.ts';
import { COURSE, isRung, nextStop } from '../../../src/lib/training/course/course.ts';
import { logOf } from '../../support/progress.ts';
import { rungHarms, wrongTurn } from '../../../src/lib/training/ladder/ladder-harm.ts';
import { rungHelp } from '../../../src/lib/training/ladder/ladder-help.ts';
import {
  RUNGS,
  afterBuild,
  offersHelp,
  rungOf,
  standingOn
} from '../../../src/lib/training/ladder/ladder.ts';
import { LESSONS } from '../../../src/lib/training/course/lessons/index.ts';
import { followHelp as build } from '../../../scripts/games/rung.ts';
import { at, board } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';

describe('the help', () => {
  // How often it wins is measured by `npm run bench -- ladder`.
  test.each(RUNGS.filter(({ links }) => links <= 10))('wins a build on rung $links', async (rung) =>
    expect((await build(rung, 2)).ending).toBe('won')
  );

  test('on rung 3 it never speaks of a fourth link', async () => {
    const rung = rungOf(3);
    const named = new Set();
    for (const seed of [18000, 1, 2, 3, 4, 5]) {
      const setup = flatStudy({ deal: { seed, colours: rung.colours } });
      let position = startPosition(setup);
      for (let move = 0; move < 5; move++) {
        const { placement, reason } = await rungHelp({ ...sightOf(setup, position), rung });
        if (reason.kind === 'fills') named.add(reason.link);
        position = playMove(setup, position, pairMove(placement)).after;
      }
    }
    expect([...named].sort()).toEqual([1, 2, 3]);
  });

  const stairs = board('.GB.../.RGB../.RGB../.RGB..');
  const pairs = ['RY', 'YY', 'YB'];

  test('fires a chain that is long enough, and holds one that is not', async () => {
    const help = (links) => rungHelp({ rung: rungOf(links), field: stairs, pairs, rules: DEFAULT_RULES });
    expect((await help(3)).reason).toMatchObject({ kind: 'fires', links: 3 });
    expect((await help(5)).reason.kind).not.toBe('fires');
  });

  test('warns of a missed win and of firing too soon, and never of its own move', async () => {
    const harmAt = async (links, placement) =>
      (await rungHarms({ rung: rungOf(links), field: stairs, pairs, rules: DEFAULT_RULES })).find(
        (found) =>
          found.placement.column === placement.column && found.placement.direction === placement.direction
      )?.harm;
    expect(await harmAt(3, at('6u'))).toMatchObject({ kind: 'missedShot', links: 3 });
    expect(await harmAt(3, at('1u'))).toBeUndefined();
    expect(await harmAt(5, at('1u'))).toMatchObject({ kind: 'tooSoon', links: 3 });
    const { placement } = await rungHelp({ rung: rungOf(5), field: stairs, pairs, rules: DEFAULT_RULES });
    expect(await harmAt(5, placement)).toBeUndefined();
  });
});

test.each([1, 2, 3])('a lost build names the move that threw the win away (seed %i)', async (seed) => {
  const rung = rungOf(4);
  const won = await build(rung, seed);
  const last = won.moves.length - 1;
  const setup = flatStudy({ deal: { seed, colours: rung.colours } });
  const before = won.moves
    .slice(0, last)
    .reduce(
      (position, placement) => playMove(setup, position, pairMove(placement)).after,
      startPosition(setup)
    );
  const [{ placement }] = await rungHarms({ ...sightOf(setup, before), rung });
  const turn = await wrongTurn({ rung, seed, moves: [...won.moves.slice(0, last), placement] });
  expect(turn).toMatchObject({ move: last, played: placement, better: { reason: { kind: 'fires' } } });
  expect(turn.harm).toBeDefined();
  expect(await wrongTurn(won)).toBeUndefined();
});

test('the move that is blamed is one from which the same pairs can be won', async () => {
  const rung = rungOf(5);
  for (const seed of [1, 2, 3]) {
    const lost = await build(rung, seed, (move) => (move > 5 ? at('3u') : undefined));
    expect(lost.ending).not.toBe('won');
    const { move, harm } = await wrongTurn(lost);
    expect(harm?.kind).not.toBe('chokes');
    expect(move).toBeGreaterThan(5);
    expect((await build(rung, seed, (nth) => (nth < move ? lost.moves[nth] : undefined))).ending).toBe('won');
  }
});

test('a build that only piles up column 3 is told so', async () => {
  const { move, harm } = await wrongTurn(await build(rungOf(5), 1, () => at('3u')));
  expect([move, harm.kind]).toEqual([0, 'piles']);
});

test('two wins in a row move a player on, and two losses offer help', () => {
  const after = (results) =>
    [...results].reduce((record, result) => afterBuild(record, result === 'w'), standingOn(rungOf(3)));
  expect(after('wlw')).toMatchObject({ stage: 0, wins: 1 });
  expect(after('ww')).toMatchObject({ stage: 1, wins: 0 });
  expect(after('wwwww')).toMatchObject({ stage: 2, passed: false });
  expect(after('wwwwwwl').passed).toBe(true);
  expect(['ll', 'wwl', 'wwlwl', 'wwll'].map((results) => offersHelp(after(results)))).toEqual([
    false,
    false,
    false,
    true
  ]);
});

describe('the course', () => {
  const passed = (lessons) =>
    lessons.map(({ id }) => ({ kind: 'lesson', item: id, ok: true, at: 1, seconds: 1 }));

  test('holds every lesson once, and the rungs in order', () => {
    expect(COURSE.filter(isRung)).toEqual(RUNGS);
    expect(new Set(COURSE)).toEqual(new Set([...LESSONS, ...RUNGS]));
    expect(COURSE).toHaveLength(LESSONS.length + RUNGS.length);
  });

  test('counts lessons that were passed before any rung', () => {
    expect(nextStop({ lessonsDone: [], rungs: {} })).toBe(LESSONS[0]);
    expect(
      nextStop({
        lessonsDone: logOf({ attempts: passed(LESSONS) }).lessonsDone,
        rungs: { 2: { passed: true } }
      })
    ).toBe(rungOf(3));
  });

  test('skips to the length of the placement test, with no help', () => {
    const placedAt = (placed) => nextStop({ lessonsDone: [], rungs: {}, placed });
    expect([1, 7, 14].map(placedAt)).toEqual([LESSONS[0], rungOf(7), rungOf(12)]);
    expect([7, 8].map((links) => standingOn(rungOf(links), undefined, 7).stage)).toEqual([2, 0]);
  });
});
