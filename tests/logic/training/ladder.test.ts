import { pairMove } from '../../../src/lib/engine/move.ts';
import { describe, expect, test } from 'vitest';
import { samePlacement } from '../../../src/lib/engine/pair.ts';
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
  standingOn,
  winsNeeded
} from '../../../src/lib/training/ladder/ladder.ts';
import { SKILL_STOPS } from '../../../src/lib/training/course/skills/stops.ts';
import { inTaughtNames } from '../../../src/lib/training/ladder/taught-names.ts';
import { FORMS } from '../../../src/lib/reading/forms.ts';
import { LESSONS } from '../../../src/lib/training/course/lessons/index.ts';
import { followHelp as build } from '../../../scripts/games/rung.ts';
import { at, board } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';

describe('the help', () => {
  // How often it wins is measured by `npm run bench -- ladder`.
  test.each(RUNGS.filter(({ links }) => links <= 10))('wins a build on rung $links', async (rung) =>
    expect((await build(rung, 2)).ending).toBe('won')
  );

  test('on rung 3 it never speaks of a fourth link, nor of Stairs 2-2', async () => {
    const rung = rungOf(3);
    const [named, forms] = [new Set(), new Set()];
    for (const seed of [18000, 1, 2, 3, 4, 5]) {
      const setup = flatStudy({ deal: { seed, colours: rung.colours } });
      let position = startPosition(setup);
      for (let move = 0; move < 5; move++) {
        const { placement, reason } = await rungHelp({ ...sightOf(setup, position), rung });
        if (reason.kind === 'fills') named.add(reason.link);
        if ('form' in reason) forms.add(reason.form.name.en);
        position = playMove(setup, position, pairMove(placement)).after;
      }
    }
    expect([...named].sort()).toEqual([1, 2, 3]);
    expect([...forms].sort()).toEqual(['Stairs 3-1', 'staircase']);
  });

  test.each([
    ['stairs31', 'stairs-3-1'],
    ['stairs22', 'stairs-2-2'],
    ['sandwich121', 'sandwich'],
    ['gtr', 'gtr']
  ])('names the form %s only after its lesson', (id, lesson) => {
    const harm = { kind: 'brokeForm', form: FORMS[id] };
    const taught = COURSE.slice(COURSE.indexOf(LESSONS.find(({ id }) => id === lesson))).filter(isRung);
    expect(RUNGS.filter((rung) => inTaughtNames(rung, harm).form.name === FORMS[id].name)).toEqual(taught);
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

const follow = (rung, seed, moves) => build(rung, seed, (nth) => moves[nth]);

/** The move that is named, once the help has been seen to win from before it and to lose from after it. */
async function blamed(lost) {
  const { rung, seed, moves } = lost;
  expect(lost.ending).not.toBe('won');
  const turn = await wrongTurn(lost);
  expect((await follow(rung, seed, moves.slice(0, turn.move))).ending).toBe('won');
  expect((await follow(rung, seed, moves.slice(0, turn.move + 1))).ending).not.toBe('won');
  return turn;
}

test.each([1, 2, 3])(
  'the coach wins from before the move that is blamed, and not after (seed %i)',
  async (seed) => {
    const { move } = await blamed(await build(rungOf(5), seed, (nth) => (nth > 5 ? at('3u') : undefined)));
    expect(move).toBeGreaterThan(5);
  }
);

test('a fair start that is dropped down column 3 is warned in time, and a drop is blamed', async () => {
  const rung = rungOf(5);
  const start = '1r 5r 3r 5r 4d 6l 6l 5r'.split(' ').map(at);
  const lost = await build(rung, 22, (nth) => start[nth] ?? at('3u'));
  expect((await blamed(lost)).move).toBeGreaterThanOrEqual(start.length);

  const setup = flatStudy({ deal: { seed: 22, colours: rung.colours } });
  let position = startPosition(setup);
  const warnings = [];
  for (const played of lost.moves) {
    const harms = await rungHarms({ ...sightOf(setup, position), rung });
    warnings.push(harms.find(({ placement }) => samePlacement(placement, played))?.harm.kind);
    position = playMove(setup, position, pairMove(played)).after;
  }
  expect(warnings.slice(-3)).toEqual(['crowds', 'crowds', 'chokes']);
});

test('a build that only piles up column 3 is told so', async () => {
  const { harm } = await blamed(await build(rungOf(5), 1, () => at('3u')));
  expect(harm.kind).toMatch(/piles|crowds|chokes/);
});

/** `w` is a win, `t` a win with a move taken back, and `l` a loss. */
const climb = (rung, results) =>
  [...results].reduce(
    (record, result) => afterBuild(record, result !== 'l', winsNeeded(rung, record, result !== 't')),
    standingOn(rung)
  );

test.each([2, 3, 4])('on rung %i a clean first try ends a stage', (links) => {
  const stages = ['w', 't', 'tw', 'lw', 'lww', 'ww'].map((results) => climb(rungOf(links), results).stage);
  expect(stages).toEqual([1, 0, 1, 0, 1, 2]);
  const passed = ['ww', 'www', 'wwt', 'wwlw', 'wwlww'].map((results) => climb(rungOf(links), results).passed);
  expect(passed).toEqual([false, true, false, false, true]);
});

test('a rung that was passed stays passed, whatever follows', () => {
  const stored = { stage: 2, wins: 2, losses: 0, passed: true };
  for (const rung of RUNGS) {
    const standing = standingOn(rung, stored);
    for (const won of [true, false])
      expect(afterBuild(standing, won, winsNeeded(rung, standing, true)).passed).toBe(true);
  }
});

test('from rung 5, two wins in a row move a player on, and two losses offer help', () => {
  const after = (results) => climb(rungOf(5), results);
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

  test('holds every lesson and skill once, and the rungs in order', () => {
    expect(COURSE.filter(isRung)).toEqual(RUNGS);
    expect(new Set(COURSE)).toEqual(new Set([...LESSONS, ...RUNGS, ...SKILL_STOPS]));
    expect(COURSE).toHaveLength(LESSONS.length + RUNGS.length + SKILL_STOPS.length);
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

  test('shows a score in the lessons whose slides speak of one', () => {
    const speaks = ({ steps }) =>
      steps.some(({ kind, says }) => kind === 'slide' && /scor|bonus/.test(says[0]));
    expect(LESSONS.filter(({ scored }) => scored)).toEqual(LESSONS.filter(speaks));
  });

  test('skips to the length of the placement test, with no help', () => {
    const placedAt = (placed) => nextStop({ lessonsDone: [], rungs: {}, placed });
    expect([1, 7, 14].map(placedAt)).toEqual([LESSONS[0], rungOf(7), rungOf(12)]);
    expect([7, 8].map((links) => standingOn(rungOf(links), undefined, 7).stage)).toEqual([2, 0]);
  });
});
