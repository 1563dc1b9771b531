import fc from 'fast-check';
import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { ACTIONS } from '$lib/platform/input/bindings.ts';
import { ScenarioRun } from '$lib/state/training/scenario-run.svelte.ts';
import { judge } from '$lib/training/scenarios/judge.ts';
import { answering } from '../../support/answering.ts';
import { at } from '../../support/boards.ts';
import { tap, trainingTab } from '../../support/training.svelte.ts';

const scenario = answering();
const [ASIDE, FIRE] = ['right right right down', 'left left down'];

function bench(options = {}) {
  const tab = trainingTab();
  const counted = [];
  const make = (services) =>
    new ScenarioRun(
      {
        scenario,
        memory: { read: () => services.tab.read('try'), write: (kept) => services.tab.write('try', kept) },
        oncounted: ({ ok, live }) => counted.push(`${ok ? 'win' : 'miss'}${live ? ' live' : ''}`),
        ...options
      },
      services
    );
  const until = (isDone) => {
    for (let frame = 0; frame < 3000 && !isDone(); frame++) tab.frames(1);
    flushSync();
    expect(isDone()).toBe(true);
  };
  const drop = (run, ...moves) => {
    for (const keys of moves) {
      until(() => run.phase === 'thinking');
      tap(run, keys);
    }
  };
  return { tab, counted, until, drop, run: tab.visit(make), make };
}

test('the lead-in plays, and then the clock runs only for the frames that a move costs', () => {
  const { tab, run, until, drop } = bench();
  expect([run.phase, run.reel.instant, run.pose]).toEqual(['leadIn', 0, undefined]);
  until(() => run.phase === 'thinking');
  tab.frames(600);
  expect(run.match.frame).toBe(scenario.task.from);
  drop(run, ASIDE);
  expect(run.shown.moves).toEqual([]);
  tab.frames(600);
  expect(run.match.frame).toBe(judge(scenario, [{ placement: at('6u') }]).now);
});

test('a miss plays out the drop, then a way that works, and one miss and one win are counted', () => {
  const { run, counted, until, drop, tab } = bench();
  drop(run, ASIDE, ASIDE);
  until(() => run.phase === 'judged' && run.player.position.field.includes('O'));
  until(() => run.phase === 'way');
  expect([run.match.frame, run.hint]).toEqual([scenario.task.from, at('6u')]);
  until(() => run.shown.verdict === 'solved');
  expect([run.play.verdict, counted]).toEqual(['failed', ['miss']]);
  for (const last of [ASIDE, FIRE, FIRE, ASIDE]) {
    tap(run, 'retry');
    drop(run, ASIDE, last);
    until(() => run.phase === 'judged');
  }
  expect(counted).toEqual(['miss', 'win']);
  expect(tab.sounds.success).toHaveBeenCalledTimes(2);
});

test('a hint is a miss, and takes back the moves that left the way', () => {
  const { run, counted, drop } = bench();
  drop(run, 'down');
  tap(run, 'hint');
  expect([run.play.moves, run.hint, counted]).toEqual([[], at('6u'), ['miss']]);
  drop(run, ASIDE);
  tap(run, 'hint');
  expect([run.play.moves.length, run.hint]).toEqual([1, at('1u')]);
  tap(run, 'hint');
  expect(run.phase).toBe('way');
});

test('a reload keeps the moves and counts nothing twice, and a new visit is a new try', () => {
  const { tab, run, counted, drop, make } = bench();
  drop(run, ASIDE);
  const resumed = tab.reload();
  expect([resumed.phase, resumed.play.moves.length]).toEqual(['thinking', 1]);
  drop(resumed, FIRE);
  expect([tab.reload().phase, counted]).toEqual(['judged', ['win']]);
  drop(tab.visit(make), ASIDE, FIRE);
  expect(counted).toEqual(['win', 'win']);
});

test('real time waits for a count, pauses with the tab, outlives a reload, and counts its own win', () => {
  const { tab, run, counted, drop, until } = bench();
  drop(run, ASIDE, FIRE);
  run.setRealTime(true);
  expect([run.phase, run.count]).toEqual(['ready', 3]);
  const steer = (live, column) => {
    const made = live.play.moves.length;
    until(() => live.phase === 'running' && live.match.frame >= live.play.now);
    live.controller.column = column;
    tab.frames(12);
    live.controller.press('down', 'key');
    until(() => live.play.moves.length > made);
    live.controller.release('key');
  };
  steer(run, 6);
  tab.hide();
  const { frame } = run.match;
  tab.frames(60);
  expect([run.phase, run.match.frame]).toEqual(['paused', frame]);
  const resumed = tab.reload();
  expect([resumed.phase, resumed.play.moves]).toEqual(['paused', run.play.moves]);
  tap(resumed, 'pause');
  steer(resumed, 1);
  expect(counted).toEqual(['win', 'win live']);
});

test('whatever is pressed, the verdict is the judge’s, and a pair waits only at its own instant', () => {
  const { tab, make } = bench();
  const step = fc.oneof(fc.constantFrom(...ACTIONS, 'down', 'down'), fc.nat(90), fc.boolean());
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), (steps) => {
      const run = tab.visit(make);
      for (const one of steps) {
        if (typeof one === 'string') tap(run, one);
        else if (typeof one === 'number') tab.frames(one);
        else run.setRealTime(one);
        expect(run.play.checks).toEqual(judge(scenario, run.play.moves).checks);
        if (run.phase === 'thinking')
          expect([run.match.frame, run.play.verdict]).toEqual([run.play.now, 'playing']);
        if (run.phase === 'judged') expect(run.shown.verdict).not.toBe('playing');
      }
    }),
    { numRuns: 25 }
  );
});
