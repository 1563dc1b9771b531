import { flushSync } from 'svelte';
import { onTestFinished, vi } from 'vitest';
import { pairMove } from '../../src/lib/engine/move.ts';
import { at } from './boards.ts';
import { fakeServices } from './services.ts';

export const DAY = 86_400_000;

/** A browser tab that shows one page of training at a time. `kept` is its session storage, by key. */
export function trainingTab(kept = {}) {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
    now: Date.parse('2027-01-04T12:00Z')
  });
  let stored = structuredClone(kept);
  const progress = $state({
    attempts: [],
    remembered: [],
    rungs: {},
    record(attempt) {
      for (const log of [progress.attempts, progress.remembered]) log.push({ ...attempt, at: Date.now() });
    },
    setRung: (length, standing) => Object.assign(progress.rungs, { [length]: standing }),
    recordBuild: vi.fn(),
    place: vi.fn(),
    dismiss: vi.fn()
  });
  const services = {
    ...fakeServices(),
    progress,
    tab: {
      read: (name) => stored[`rensa-lab.${name}`],
      write: (name, value) => (stored[`rensa-lab.${name}`] = JSON.parse(JSON.stringify(value)))
    },
    stopwatch() {
      const start = Date.now();
      return () => (Date.now() - start) / 1000;
    },
    now: () => Date.now(),
    dayOf: (time) => Math.floor(time / DAY)
  };
  let [leave, makeLast] = [() => {}];
  onTestFinished(() => leave());

  /** Leaves the page in view for another. */
  function visit(make) {
    let made;
    leave();
    makeLast = make;
    leave = $effect.root(() => void (made = make(services)));
    flushSync();
    return made;
  }

  return {
    ...services,
    visit,
    /** A page that is reloaded is given no time to tidy up. */
    reload(make = makeLast) {
      const before = structuredClone(stored);
      visit(() => {});
      stored = before;
      return visit(make);
    },
    recorded: () => progress.attempts.map(({ item, ok, seconds }) => [item, ok, seconds])
  };
}

/** Plays placements, or a text such as `1u 2r`, each after a second's thought. */
export function play(exercise, placements) {
  for (const placement of typeof placements === 'string' ? placements.split(' ').map(at) : placements) {
    vi.advanceTimersByTime(1000);
    exercise.session.commit(pairMove(placement));
    flushSync();
  }
}

export function tap(exercise, actions) {
  for (const action of actions.split(' ')) {
    exercise.controller.tap(action);
    flushSync();
  }
}
