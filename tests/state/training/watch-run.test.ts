import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { isEmptyField } from '../../../src/lib/engine/field.ts';
import { WatchRun } from '../../../src/lib/state/training/watch-run.svelte.ts';
import { NO, QUESTIONS, YES } from '../../../src/lib/training/drills/watch/round.ts';
import { at } from '../../support/boards.ts';
import { trainingTab } from '../../support/training.svelte.ts';

const ROUND = Array(QUESTIONS).fill({
  seed: 1,
  placements: ['1u', '2u', '5u', '6u'].map(at),
  from: 1,
  question: { kind: 'ready', choices: [YES, NO], answer: YES }
});

const NEW_ROUND = {
  version: 1,
  seed: 7,
  at: 0,
  watched: 0,
  answers: [],
  skip: 0,
  moves: [],
  links: 0,
  seconds: 0
};

async function opened(tab, open = () => tab.visit((services) => new WatchRun(services))) {
  const run = open();
  await tab.asked.at(-1).answer(ROUND);
  return run;
}

const fieldOf = (run, seat) => run.match.sides[seat].player.position.field;

function watchToQuestion(tab, run) {
  run.go();
  tab.frames(1000);
  flushSync();
}

function answer(run, given) {
  vi.advanceTimersByTime(1000);
  run.answer(given);
}

test('the field is hidden for a question or a pause, and a reload keeps the round', async () => {
  const tab = trainingTab();
  let run = await opened(tab);
  run.go();
  run.controller.press('down', 'key');
  tab.frames(100);
  expect(isEmptyField(fieldOf(run, 1))).toBe(false);
  tab.hide();
  expect([run.phase, isEmptyField(fieldOf(run, 1))]).toEqual(['paused', true]);

  watchToQuestion(tab, run);
  run.answer(NO);
  expect(run.phase, 'a press that was meant for the pair').toBe('asking');
  const own = fieldOf(run, 0);
  expect(isEmptyField(own)).toBe(false);

  run = await opened(tab, () => tab.reload());
  expect([run.phase, isEmptyField(fieldOf(run, 1)), fieldOf(run, 0)]).toEqual(['asking', true, own]);
  answer(run, YES);
  answer(run, NO);
  expect([run.phase, run.right, isEmptyField(fieldOf(run, 1))]).toEqual(['answered', 1, false]);
});

test('a field that chokes is cleared, and the round goes on', async () => {
  const tab = trainingTab({
    'rensa-lab.watch': { ...NEW_ROUND, moves: Array(5).fill(at('3u')) }
  });
  const run = await opened(tab);
  expect(run.hasJustChoked).toBe(false);
  for (let asked = 0; asked < 3; asked++) {
    run.controller.press('down', 'key');
    watchToQuestion(tab, run);
    answer(run, YES);
  }
  expect(run.kept.skip).toBeGreaterThan(5);
  expect([run.right, run.match.sides[0].player.over]).toEqual([3, false]);
});

test('a choke is told until three pairs have landed on the cleared field', async () => {
  const told = async (moves) =>
    (await opened(trainingTab({ 'rensa-lab.watch': { ...NEW_ROUND, skip: 6, moves: moves.map(at) } })))
      .hasJustChoked;
  expect([await told(['1u', '2u']), await told(['1u', '2u', '4u'])]).toEqual([true, false]);
});

test.each([
  [3, 1, true],
  [3, 2, false],
  [0, 0, false]
])('a round with a %i-chain and %i wrong is recorded once, as %s', async (links, wrong, ok) => {
  const tab = trainingTab({ 'rensa-lab.watch': { ...NEW_ROUND, links } });
  let run = await opened(tab);
  for (let asked = 0; asked < QUESTIONS; asked++) {
    watchToQuestion(tab, run);
    answer(run, asked < wrong ? NO : YES);
  }
  run = await opened(tab, () => tab.reload());
  expect([run.isOver, run.passed]).toEqual([true, ok]);
  expect(tab.progress.attempts).toMatchObject([{ kind: 'drill', item: 'watch', ok }]);
  expect((await opened(tab)).phase).toBe('fresh');
});
