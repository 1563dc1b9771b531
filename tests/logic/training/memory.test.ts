import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { childColumn } from '../../../src/lib/engine/pair.ts';
import { solve } from '../../../src/lib/search/solver/solve.ts';
import { makeChapter, setupOf } from '../../../src/lib/study/study.ts';
import { buildDays } from '../../../src/lib/training/progress/build-history.ts';
import { toReplay } from '../../../src/lib/training/progress/progress.ts';
import { logOf } from '../../support/progress.ts';
import { PUZZLES } from '../../../src/lib/training/puzzles/puzzle-book.ts';
import { scheduleOf } from '../../../src/lib/training/progress/schedule.ts';
import { triggerOf } from '../../../src/lib/training/puzzles/solution.ts';
import { THEMES } from '../../../src/lib/training/puzzles/theme-names.ts';
import { BOOK, bookOn, themeStandings } from '../../../src/lib/training/progress/theme-standings.ts';
import { themesOf } from '../../../scripts/read-themes.ts';
import { dueTasks, planToday, secondsFor } from '../../../src/lib/training/progress/today.ts';
import second from '../../frozen/progress-2.json';
import first from '../../frozen/version-1.json';
import { at, board } from '../../support/boards.ts';

const DAY = 86_400_000;
const dayOf = (time) => Math.floor(time / DAY);
const tried = (item, day, ok, kind = 'puzzle') => ({ kind, item, at: day * DAY, ok, seconds: 5 });
const log = (...attempts) => ({ version: 2, attempts });

describe('the schedule', () => {
  const dueOf = (...attempts) => scheduleOf(attempts, dayOf)[0]?.due;

  test('takes only what was missed', () => {
    expect(dueOf(tried('a', 10, true))).toBeUndefined();
    expect(dueOf(tried('gtr', 10, false, 'form'))).toBeUndefined();
  });

  test.each(['puzzle', 'position', 'opening', 'drill'])('brings a missed %s back the next day', (kind) =>
    expect(dueOf(tried('a', 10, false, kind), tried('a', 10.1, true, kind))).toBe(11)
  );

  test('waits longer after each success, and less after a miss', () => {
    const attempts = [tried('a', 10, false)];
    let wait = 1;
    for (let review = 0; review < 4; review++) {
      const day = dueOf(...attempts);
      attempts.push(tried('a', day, true));
      expect(dueOf(...attempts) - day).toBeGreaterThan(wait);
      wait = dueOf(...attempts) - day;
    }
    const day = dueOf(...attempts);
    expect(dueOf(...attempts, tried('a', day, false)) - day).toBeLessThan(wait / 4);
  });

  test('holds what version 1 had in Replay', () => {
    const attempts = logOf(first.progress).remembered;
    const due = dueTasks(attempts, attempts.at(-1).at + DAY, dayOf);
    expect(toReplay(attempts)).toHaveLength(2);
    for (const item of toReplay(attempts)) expect(due).toContainEqual(expect.objectContaining(item));
  });

  test('forgets a dismissed item until it is missed again', () => {
    const records = [tried('a', 1, false), { kind: 'dismissed', of: 'puzzle', item: 'a', at: 2 * DAY }];
    expect(logOf(log(...records)).remembered).toEqual([]);
    expect(dueOf(...logOf(log(...records, tried('a', 5, false))).remembered)).toBe(6);
  });
});

describe('Today', () => {
  const planOn = (day, attempts) =>
    planToday(dueTasks(attempts, day * DAY, dayOf), attempts, day * DAY, dayOf);

  test('sets what is due, then the weakest theme', () => {
    const [missed] = BOOK.filter(({ themes }) => themes.join() === 'tail');
    const attempts = [tried('ABAC', 1, false, 'opening'), tried(missed.id, 2, false)];
    const [opening, puzzle, ...rest] = planOn(3, attempts);
    expect(themeStandings(attempts)[0]).toEqual({ theme: 'tail', tries: 1, successes: 0 });
    expect([opening.item, puzzle.item]).toEqual(['ABAC', missed.id]);
    expect(new Set(rest.map(({ theme }) => theme))).toEqual(new Set(['tail']));
  });

  test('takes four to six minutes and repeats nothing, however much is due', () =>
    fc.assert(
      fc.property(fc.subarray([...BOOK], { maxLength: 12 }), (missed) => {
        const plan = planOn(
          3,
          missed.map(({ id }) => tried(id, 1, false))
        );
        const seconds = plan.reduce((sum, task) => sum + secondsFor(task), 0);
        expect(Math.abs(seconds - 300)).toBeLessThanOrEqual(60);
        expect(new Set(plan.map(({ item }) => item)).size).toBe(plan.length);
      }),
      { numRuns: 30 }
    ));
});

describe('the log of version 2', () => {
  test('opens whole', () => {
    const progress = logOf(second);
    expect(progress.rungs).toEqual({ 3: { stage: 2, wins: 2, losses: 0, passed: true } });
    expect(progress.placed).toBe(4);
    expect(buildDays(progress.builds, dayOf)).toMatchObject([
      { longest: 0, splits: 2, moves: 9 },
      { longest: 4, splits: 4, moves: 27 }
    ]);
    expect(progress.attempts.map(({ kind }) => kind)).toEqual(['opening', 'tail', 'drill']);
    expect(dueTasks(progress.remembered, 1799000000000, dayOf)).toEqual([{ kind: 'opening', item: 'ABAC' }]);
  });

  test('loses nothing when two copies merge', () => {
    const read = ({ rungs, builds, placed, remembered }) => [rungs, builds, placed, remembered];
    fc.assert(
      fc.property(fc.subarray(second.attempts), (some) => {
        const others = second.attempts.filter((record) => !some.includes(record));
        expect(read(logOf(log(...others), log(...some), log(...some)))).toEqual(read(logOf(second)));
      })
    );
  });

  test('keeps a rung passed when a stale copy plays on', () => {
    const stale = { kind: 'rung', length: 3, stage: 0, wins: 0, losses: 1, passed: false, at: 1799000000000 };
    expect(logOf(second, log(stale)).rungs[3].passed).toBe(true);
  });
});

describe('themes', () => {
  test.each([
    ['.B..../.RB.../.RB.../.RB...', 'RY', '1u', ['stairs']],
    ['.B..../.B..../.R..../.R..../.R..../YB..../GB....', 'RY', '1u', ['sandwich']],
    ['.B..../.B..../.R..../.R..../.R..../OB..../GB....', 'RY', '1u', ['sandwich', 'digging']],
    ['R.B.../R.B.../R.B...', 'RB', '2u', ['colours']]
  ])('%s with %s at %s', (rows, pair, move, themes) => {
    const study = makeChapter({ field: board(rows), queue: [pair] });
    expect(themesOf(study, [at(move)])).toEqual(themes);
  });

  test.each(THEMES)('the book has eight or more on %s, and the first bears it out', async (theme) => {
    expect(bookOn(theme).length).toBeGreaterThanOrEqual(8);
    const study = makeChapter(PUZZLES[bookOn(theme)[0].number - 1]);
    for (const solution of await solve({ ...setupOf(study), goal: study.task.goal }))
      expect(themesOf(study, solution)).toContain(theme);
  });
});

test('the trigger is in a column where the last pair lands', async () => {
  const columns = [];
  for (const study of PUZZLES.slice(0, 60).map((puzzle) => makeChapter(puzzle))) {
    const [solution] = await solve({ ...setupOf(study), goal: study.task.goal });
    const { column } = triggerOf(study, solution);
    expect([solution.at(-1).column, childColumn(solution.at(-1))]).toContain(column);
    columns.push(column);
  }
  expect(columns[10]).toBe(4);
});
