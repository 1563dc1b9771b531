import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { MatchPlayback } from '$lib/state/match/match-playback.svelte.ts';
import { ScenarioSetting } from '$lib/state/match/scenario-setting.svelte.ts';
import { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
import { newStudy } from '$lib/study/view.ts';
import { answering } from '../../support/answering.ts';
import { mounted } from '../../support/runes.svelte.ts';
import { fakeServices } from '../../support/services.ts';

const { task, ...match } = answering();

function setAt(instant) {
  vi.useFakeTimers();
  const services = fakeServices();
  const open = new OpenStudy({ identity: { id: 'match' }, ...newStudy([match]) });
  const playback = new MatchPlayback(open, services);
  const setting = mounted(() => new ScenarioSetting(open, playback, services.search));
  playback.seek(instant);
  const how = setting.begin(0);
  flushSync();
  return { open, how, asked: services.asked };
}

test('a scenario and the way that is found for it are one step of undo', async () => {
  const { open, how, asked } = setAt(task.from);
  await asked[0].answer({ solution: task.solution, isSure: true, isPlain: false });
  expect([how, open.chapter.task]).toEqual(['set', { ...task, pairs: 3 }]);
  open.undo();
  expect([open.chapter.task, open.canUndo]).toEqual([undefined, false]);
});

test('a scenario from before the opponent fires is a chapter of its own, and the match stays whole', () => {
  const { open, how } = setAt(0);
  expect([how, open.chapterNumber, open.chapters[0]]).toEqual(['cut', 1, match]);
  expect(open.chapter).toMatchObject({ tree: [], task: { kind: 'scenario', from: 0 } });
});
