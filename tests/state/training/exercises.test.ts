import { flushSync } from 'svelte';
import { describe, expect, test, vi } from 'vitest';
import { FAMILIES } from '$lib/reading/families.ts';
import { FORMS } from '$lib/reading/forms.ts';
import { FormRun } from '$lib/state/training/form-run.svelte.ts';
import { LessonRun } from '$lib/state/training/lesson-run.svelte.ts';
import { OpeningDrill } from '$lib/state/training/opening-drill.svelte.ts';
import { PuzzleRun } from '$lib/state/training/puzzle-run.svelte.ts';
import { RungBuild } from '$lib/state/training/rung-build.svelte.ts';
import { TodayRun } from '$lib/state/training/today-run.svelte.ts';
import { makeChapter, setupOf } from '$lib/study/study.ts';
import { LESSONS } from '$lib/training/course/lessons/index.ts';
import { rungOf } from '$lib/training/ladder/ladder.ts';
import { PUZZLES } from '$lib/training/puzzles/puzzle-book.ts';
import { keepingChain } from '$lib/training/puzzles/saved-position.ts';
import { followHelp } from '../../../scripts/games/rung.ts';
import frozen from '../../frozen/training-tab-1.json' with { type: 'json' };
import { at, board } from '../../support/boards.ts';
import { DAY, play, tap, trainingTab } from '../../support/training.svelte.ts';

const GTR = '2d 3u 1r 3u 2u 1r 4u 2u 2u 3u 1r';
const CHOKE = '3u 3u 3u 3u 3u 3u';
const TWO_CHAIN = '1r 3u 3l 2u 1u';
const ITEM = { kind: 'puzzle', item: 'reds' };
const REDS = makeChapter({
  field: board('RRR...'),
  queue: ['BY', 'RG'],
  goal: { kind: 'chain', n: 1, compare: 'exactly' }
});

const form = (seed) => (services) =>
  new FormRun(
    FAMILIES.find(({ id }) => id === 'gtr'),
    services,
    { seed }
  );
const opening = (seed) => (services) => new OpeningDrill('ABAC', services, { seed });
const rung = (seed) => (services) => new RungBuild(rungOf(2), services, { seed });
const placement = (seed) => (services) => new RungBuild(undefined, services, { seed });
const puzzle = (options) => (services) => new PuzzleRun({ chapter: REDS, item: ITEM, ...options }, services);
const lesson = (services) => new LessonRun(LESSONS[0], services);
const today = (services) => new TodayRun(services);

const answer = (tab, name, value) => tab.asked.findLast((asked) => asked.name === name).answer(value);

describe.each([
  ['a form', 'form.gtr', form],
  ['an opening', 'opening.ABAC', opening],
  ['a rung', 'rung-2', rung],
  ['the placement test', 'placement', placement],
  ['a puzzle', 'puzzle.puzzle', () => puzzle()]
])('%s', (_, name, exercise) => {
  test('comes back from a reload with its pairs, moves and clock', () => {
    const tab = trainingTab();
    const before = tab.visit(exercise());
    play(before, '6u');
    const { seed } = before;
    const after = tab.reload();
    expect([after.seed, after.moves, after.seconds]).toEqual([seed, [at('6u')], 1]);
    tap(after, 'undo');
    play(after, '5u');
    expect([after.moves, after.seconds, tab.recorded()]).toEqual([[at('5u')], 2, []]);
  });

  test.each([{ moves: [{ column: 9 }] }, { seed: -1 }, { version: 3 }])(
    'starts afresh from a try with %j',
    (damage) => {
      const tab = trainingTab();
      play(tab.visit(exercise()), '6u');
      tab.tab.write(name, { ...tab.tab.read(name), ...damage });
      expect(tab.reload()).toMatchObject({ moves: [], seconds: 0 });
    }
  );
});

describe.each([
  ['a form', form, (_, run) => play(run, '2d 3u 1r 3u 2u 1r 4u 2u 2u 2r 1r'), 'resumed'],
  [
    'a rung',
    rung,
    (_, run) => {
      while (!run.ending) play(run, '3u');
    },
    'resumed'
  ],
  [
    'an opening',
    opening,
    (tab, run) => (play(run, '3u'), answer(tab, 'judgeOpening', { miss: { move: 0 } })),
    'new'
  ],
  ['a puzzle', () => puzzle(), (_, run) => play(run, '6u 6u'), 'new']
])('%s that was missed', (_, exercise, miss, sameDay) => {
  async function missed() {
    const tab = trainingTab();
    await miss(tab, tab.visit(exercise(1)));
    return tab;
  }

  test.each(['visit', 'reload'])('is a new try on the next day’s %s, and is recorded', async (meet) => {
    const tab = await missed();
    vi.setSystemTime(Date.now() + DAY);
    const run = tab[meet](exercise(1));
    expect(run).toMatchObject({ moves: [], seconds: 0, firstOk: undefined });
    await miss(tab, run);
    expect(tab.progress.attempts.map(({ ok }) => ok)).toEqual([false, false]);
  });

  test(`is ${sameDay} when it is met again that day`, async () => {
    const { moves, firstOk } = (await missed()).visit(exercise(1));
    expect([moves.length > 0, firstOk]).toEqual(sameDay === 'new' ? [false, undefined] : [true, false]);
  });
});

describe('a form', () => {
  test('whose base was built goes on, on a later day', () => {
    const tab = trainingTab();
    play(tab.visit(form(1)), GTR);
    vi.setSystemTime(Date.now() + DAY);
    expect(tab.visit(form()).verdict).toBe('solved');
  });

  test('counts a stage once as missed and once as built, and again after Retry', () => {
    const tab = trainingTab();
    let run = tab.visit(form(1));
    play(run, '2d 3u 1r 3u 2u 1r 4u 2u 2u 2r 1r');
    expect(run.verdict).toBe('failed');
    tap(run, 'undo redo undo undo');
    play(run, '3u 1r');
    tap(run, 'undo redo');
    run = tab.reload();
    expect(run.verdict).toBe('solved');
    tap(run, 'retry');
    play(run, GTR);
    expect(tab.recorded()).toEqual([
      ['gtr', false, 11],
      ['gtr', true, 13],
      ['gtr', true, 11]
    ]);
    expect(tab.progress.attempts[2]).toMatchObject({ kind: 'form', moves: 11 });
  });

  test('has a running clock, which stands still between stages', () => {
    const tab = trainingTab();
    const run = tab.visit(form(1));
    vi.advanceTimersByTime(2000);
    expect(run.seconds).toBe(2);
    play(run, GTR);
    vi.advanceTimersByTime(60_000);
    run.goOn();
    flushSync();
    vi.advanceTimersByTime(1000);
    expect([run.stage, run.verdict, run.seconds]).toEqual(['tail', 'playing', 14]);
    expect(tab.visit(form()).stage).toBe('tail');
    expect(tab.visit(form(2))).toMatchObject({ seed: 2, stage: 'base', moves: [] });
  });
});

test('a chosen tail keeps its result over a reload, but not for whoever comes back', () => {
  const tab = trainingTab();
  const tail = (services) => new FormRun('tail', services, { dealt: FORMS.yTail });
  const run = tab.visit(tail);
  while (run.verdict === 'playing') play(run, '3u');
  expect([run.build.plan.layout.form.id, tab.recorded()[0][0]]).toEqual(['yTail', 'yTail']);
  expect(tab.reload().verdict).toBe(run.verdict);
  expect(tab.visit(tail)).toMatchObject({ verdict: 'playing', moves: [] });
});

describe('an opening', () => {
  async function missed() {
    const tab = trainingTab();
    const drill = tab.visit(opening());
    play(drill, '3u 1u');
    await answer(tab, 'judgeOpening', { miss: { move: 0 } });
    await answer(tab, 'judgeOpening', { miss: { move: 0 } });
    return [tab, drill];
  }

  async function finish(tab, drill) {
    play(drill, '1u 2u 4u 5u');
    vi.advanceTimersByTime(5000);
    await answer(tab, 'judgeOpening', {});
  }

  test('goes back to a miss, records only its first verdict, and leaves out the coach’s time', async () => {
    const [tab, first] = await missed();
    expect([first.moves, first.verdict]).toEqual([[at('3u')], 'failed']);
    const drill = tab.reload();
    tap(drill, 'undo');
    await finish(tab, drill);
    expect([drill.verdict, drill.firstOk]).toEqual(['solved', false]);
    tap(drill, 'retry');
    await finish(tab, drill);
    expect(tab.recorded()).toEqual([
      ['ABAC', false, 2],
      ['ABAC', true, 4]
    ]);
    expect(tab.reload().moves).toEqual([]);
  });

  test('that was judged on an earlier day gets new pairs, and is recorded', async () => {
    const [tab, { seed }] = await missed();
    vi.setSystemTime(Date.now() + DAY);
    const drill = tab.visit((services) => opening()({ ...services, randomSeed: () => 1000 }));
    expect(drill.seed).not.toBe(seed);
    play(drill, '1u');
    expect(tab.reload().moves).toEqual([at('1u')]);
    const resumed = tab.reload();
    tap(resumed, 'undo');
    await finish(tab, resumed);
    expect(tab.recorded().at(-1)).toEqual(['ABAC', true, 5]);
  });
});

describe('a rung', () => {
  test('counts only the first ending of a deal, and returns to where it went wrong', async () => {
    const tab = trainingTab();
    const lost = tab.visit(rung(1));
    while (!lost.ending) play(lost, '3u');
    const seconds = lost.moves.length;
    expect([lost.verdict, lost.counted]).toEqual(['failed', true]);
    lost.revisit({ move: 0 });
    flushSync();
    const build = tab.reload();
    await answer(tab, 'wrongTurn', { move: 0 });
    expect(build.revisited).toEqual({ move: 0 });
    play(build, TWO_CHAIN);
    expect([build.verdict, build.counted, tab.recorded()]).toEqual([
      'solved',
      false,
      [['2', false, seconds]]
    ]);
    expect(build.standing).toMatchObject({ wins: 0, losses: 1 });
  });

  test('is climbed through its stages, and a win outlives a reload but not the page', () => {
    const tab = trainingTab();
    const stages = [];
    for (let game = 0; game < 4; game++) {
      const build = tab.visit(rung(1));
      stages.push(build.stage);
      if (game === 2) {
        play(build, '6u');
        tap(build, 'retry');
      }
      play(build, TWO_CHAIN);
      expect(tab.reload()).toMatchObject({ verdict: 'solved', counted: true, stage: stages.at(-1) });
    }
    expect(stages).toEqual(['plan', 'warnings', 'alone', 'alone']);
    expect(tab.progress.rungs[2].passed).toBe(true);
    const aided = tab.progress.recordBuild.mock.calls.map(([build]) => build.aided);
    expect(aided).toEqual([true, true, true, false]);
  });

  test('deals new pairs at a chosen stage, and an untouched deal follows the standing', () => {
    const tab = trainingTab();
    const build = tab.visit(rung(7));
    play(build, '1u');
    build.deal('warnings');
    flushSync();
    expect(build).toMatchObject({ seed: 1, stage: 'warnings', moves: [], seconds: 0 });
    expect(tab.asked.at(-1).name).toBe('rungHarms');
    tab.progress.rungs[2].stage = 2;
    expect(tab.reload(rung())).toMatchObject({ seed: 1, stage: 'alone' });
  });

  test('with no help, still warns before the third column fills', () => {
    const build = trainingTab().visit(rung(1));
    build.deal('alone');
    flushSync();
    const warnings = [];
    while (!build.ending) {
      warnings.push(build.harmAhead?.kind);
      play(build, '3u');
    }
    expect([warnings[0], ...warnings.slice(-3)]).toEqual([undefined, 'crowds', 'crowds', 'chokes']);
  });

  test('loses its help to the placement test, though it was begun', async () => {
    const { moves } = await followHelp(rungOf(5), 1);
    const tab = trainingTab();
    for (const links of [2, 12]) tab.progress.setRung(links, { stage: 0, wins: 1, losses: 0, passed: false });
    play(tab.visit(rung(1)), '6u');
    play(tab.visit(placement(1)), moves);
    expect(tab.visit(rung())).toMatchObject({ stage: 'alone', moves: [], standing: { stage: 2, wins: 0 } });
    expect(tab.progress.rungs[12]).toMatchObject({ stage: 0, wins: 1 });
  });

  test('as the placement test, places the player once', () => {
    const tab = trainingTab();
    const build = tab.visit(placement(2));
    play(build, CHOKE);
    tap(build, 'undo redo');
    expect([tab.progress.place.mock.calls, tab.recorded(), build.counted]).toEqual([[[0]], [], false]);
  });
});

describe('a puzzle', () => {
  const SOLUTION = [at('6u'), at('4u')];

  test('records one miss and one success, and celebrates when the chain is over', async () => {
    const tab = trainingTab();
    play(tab.visit(puzzle()), '6u 6u');
    const run = tab.reload();
    play(run, '6u 6u');
    tap(run, 'retry');
    play(run, '6u');
    tap(run, 'right down');
    expect([run.verdict, run.outcome, tab.sounds.success.mock.calls]).toEqual(['solved', 'playing', []]);
    await vi.runAllTimersAsync();
    expect(run.outcome).toBe('solved');
    expect(tab.sounds.success).toHaveBeenCalledOnce();
    tap(run, 'retry');
    play(run, '6u 6u');
    expect(tab.recorded()).toEqual([
      ['reds', false, 2],
      ['reds', true, 5]
    ]);
  });

  test('has hints that climb to the solution, which plays itself and is a miss', async () => {
    const [tab, onsolved] = [trainingTab(), vi.fn()];
    const run = tab.visit(puzzle({ onsolved }));
    play(run, '5u');
    expect(tab.asked).toEqual([]);
    tap(run, 'hint hint');
    expect(run.level).toBe(1);
    await answer(tab, 'solve', [SOLUTION]);
    expect(run.trigger.cells.toSorted()).toEqual([0, 1, 2, 3]);
    tap(run, 'hint');
    expect([run.moves, run.shown]).toEqual([[], false]);
    tap(run, 'hint');
    await vi.runAllTimersAsync();
    expect([run.moves, tab.recorded(), onsolved.mock.calls]).toEqual([SOLUTION, [['reds', false, 1]], []]);
    tap(run, 'retry');
    play(run, SOLUTION);
    expect(onsolved).toHaveBeenCalledOnce();
  });

  test.each([
    ['after a reload', (tab) => tab.reload(), [false]],
    ['after leaving it', (tab) => tab.visit(puzzle()), [false, true]],
    ['on another day', (tab) => (vi.setSystemTime(Date.now() + DAY), tab.reload()), [false, true]]
  ])('whose only move was shown, solved %s', (_, meetAgain, recorded) => {
    const tab = trainingTab();
    tap(tab.visit(puzzle({ custom: { judge: () => 'playing', solution: [at('4u')] } })), 'hint hint');
    const again = meetAgain({ ...tab, reload: () => tab.reload(puzzle()) });
    play(again, SOLUTION);
    expect(tab.progress.attempts.map(({ ok }) => ok)).toEqual(recorded);
  });

  test('with no solution is dismissed, and one with no item leaves no record', async () => {
    const tab = trainingTab();
    for (const item of [ITEM, undefined]) {
      const run = tab.visit(puzzle({ item }));
      tap(run, 'hint');
      await answer(tab, 'solve', item ? [] : [SOLUTION]);
      play(run, '6u 6u');
    }
    expect([tab.progress.dismiss.mock.calls, tab.recorded()]).toEqual([[[ITEM]], []]);
  });
});

test('a saved position is solved by a placement that keeps its chain', () => {
  const chapter = makeChapter({ field: board('.GB.../.RGB../PRGB../YRGB..'), queue: ['PY'] });
  const setup = setupOf(chapter);
  const custom = keepingChain(3, setup);
  const tab = trainingTab();
  const run = tab.visit(puzzle({ chapter, custom }));
  play(run, '1u');
  tap(run, 'retry');
  play(run, custom.solution);
  expect(tab.progress.attempts.map(({ ok }) => ok)).toEqual([false, true]);
});

test('a lesson keeps its place until its end, and is recorded once every task is solved', () => {
  const tab = trainingTab();
  let run = tab.visit(lesson);
  for (const at of run.unsolved) {
    expect(tab.recorded()).toEqual([]);
    run.move(at - run.at);
    run.solve();
    run.solve();
    flushSync();
    run = tab.reload();
    expect(run.at).toBe(at);
  }
  expect(tab.recorded()).toEqual([['popping', true, 0]]);
  run.move(LESSONS[0].steps.length);
  flushSync();
  expect(tab.reload().at).toBe(0);
});

test.each([
  ['its end is reached with a task skipped', (_, run) => run.move(LESSONS[0].steps.length)],
  ['another lesson is opened', (tab) => tab.visit((services) => new LessonRun(LESSONS[1], services))]
])('a lesson keeps its solved tasks when %s', (_, leave) => {
  const tab = trainingTab();
  const run = tab.visit(lesson);
  const [first, ...left] = run.unsolved;
  run.move(first);
  run.solve();
  run.move(1);
  flushSync();
  leave(tab, run);
  flushSync();
  expect(tab.visit(lesson)).toMatchObject({ at: left[0], unsolved: left });
});

test('Today keeps its plan for the day, and sets what was missed on the next', () => {
  const tab = trainingTab();
  const run = tab.visit(today);
  const { tasks } = run;
  run.at++;
  tab.progress.record({ kind: 'opening', item: 'ABAC', ok: false, seconds: 1 });
  flushSync();
  expect(tab.reload()).toMatchObject({ tasks, at: 1 });
  vi.setSystemTime(Date.now() + DAY);
  const next = tab.reload();
  expect([next.at, next.tasks[0]]).toEqual([0, { kind: 'opening', item: 'ABAC' }]);
});

describe('what a tab of release 2 kept', () => {
  test.each([
    ['form.gtr', form(), { stage: 'tail', verdict: 'playing', firstOk: true }],
    ['opening.ABAC', opening(), { firstOk: false }],
    ['rung-2', rung(), { stage: 'plan', counted: true, firstOk: undefined }],
    ['placement', placement(), { counted: false, firstOk: false }]
  ])('as %s is resumed', (name, exercise, more) => {
    const tab = trainingTab(frozen);
    const { seed, moves, seconds } = frozen[`rensa-lab.${name}`];
    expect(tab.visit(exercise)).toMatchObject({ seed, moves, seconds, ...more });
    expect(tab.reload()).toMatchObject({ seed, moves, seconds, ...more });
  });

  test('of a lesson, of Today and of a shown solution is resumed', () => {
    const tab = trainingTab(frozen);
    const { at, unsolved } = tab.visit(lesson);
    expect([at, unsolved.includes(4)]).toEqual([5, false]);
    expect(tab.visit(today)).toMatchObject({ at: 1, tasks: frozen['rensa-lab.today'].tasks });
    const eleventh = puzzle({ chapter: makeChapter(PUZZLES[10]) });
    expect([tab.visit(eleventh).shown, tab.reload().shown, tab.visit(eleventh).shown]).toEqual([
      true,
      true,
      false
    ]);
  });

  test('of an opening that was missed on an earlier day is not resumed', () => {
    const tab = trainingTab(frozen);
    tab.progress.record({ kind: 'opening', item: 'ABAC', ok: false, seconds: 0.5 });
    vi.setSystemTime(Date.now() + DAY);
    expect(tab.visit(opening())).toMatchObject({ moves: [], firstOk: undefined });
  });
});
