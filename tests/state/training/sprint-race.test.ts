import { expect, test, vi } from 'vitest';
import { READY_FRAMES } from '$lib/state/play/real-time.svelte.ts';
import { SprintRace } from '$lib/state/training/sprint-race.svelte.ts';
import { inputsOf, runText } from '$lib/training/sprint/run.ts';
import { replaySprint } from '$lib/training/sprint/sprint.ts';
import { THREE_CHAIN, steeredRun } from '../../support/sprints.ts';
import { trainingTab } from '../../support/training.svelte.ts';

const [quick, middling, slow] = [0, 10, 20].map((reaction) => steeredRun(THREE_CHAIN, { reaction }));

function opened(links = 3) {
  const tab = trainingTab();
  return { tab, race: tab.visit((services) => new SprintRace(links, services)) };
}

function play(tab, race, run, frames) {
  const inputs = inputsOf(run).slice(0, frames);
  const count = inputs.length;
  vi.spyOn(race.controller, 'sample').mockImplementation(() => inputs.shift() ?? {});
  race.start();
  tab.frames(READY_FRAMES + count);
}

test('a best is kept as its last pair locks, and a reload shows its result', () => {
  const { tab, race } = opened();
  play(tab, race, slow);
  expect([race.phase, tab.progress.attempts[0].run]).toEqual(['playing', runText(slow)]);
  const reloaded = tab.reload();
  expect([reloaded.phase, reloaded.ghost, reloaded.timeToBeat]).toEqual(['over', undefined, undefined]);
  expect(tab.progress.attempts).toHaveLength(1);
});

test('the quickest run on these pairs plays beside the player, frame for frame', () => {
  const { tab, race } = opened();
  for (const run of [slow, quick, middling]) play(tab, race, run);
  expect(tab.progress.attempts.map(({ run }) => run)).toEqual([runText(slow), runText(quick), undefined]);
  play(tab, race, slow, 150);
  expect(race.ghost).toEqual(replaySprint(3, quick, 150));

  race.controller.tap('deal');
  expect([race.phase, race.ghost, race.timeToBeat]).toEqual([
    'waiting',
    undefined,
    tab.progress.attempts[1].seconds
  ]);
  race.reset(race.bestSeed);
  expect(race.ghostRun).toEqual(quick);
});

test('a hidden tab stops the clock, and a reload finds both runs on the same frame', () => {
  const { tab, race } = opened();
  play(tab, race, quick);
  play(tab, race, slow, 150);
  tab.hide();
  tab.frames(100);
  const reloaded = tab.reload();
  expect([race.phase, reloaded.phase, race.sprint.frame]).toEqual(['paused', 'paused', 150]);
  expect([reloaded.sprint.player.falling, reloaded.ghost]).toEqual([race.sprint.player.falling, race.ghost]);
});

test('a best that another tab sets during a run is the time to beat', () => {
  const { tab, race } = opened();
  play(tab, race, slow, 150);
  expect(race.timeToBeat).toBeUndefined();
  tab.progress.record({ kind: 'sprint', item: '3', ok: true, seconds: 7.25, run: runText(quick) });
  expect(race.timeToBeat).toBe(7.25);
});

test('a run that fails plays out and records nothing', () => {
  const { tab, race } = opened(5);
  play(tab, race, quick);
  tab.frames(400);
  expect([race.phase, race.sprint.end.ending, tab.progress.attempts]).toEqual(['over', 'short', []]);
});
