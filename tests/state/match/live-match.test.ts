import { expect, test } from 'vitest';
import { SWIPE } from '$lib/platform/input/controller.ts';
import frozen from '../../frozen/match-1.json';
import { versusBrowser } from '../../support/versus.ts';

const reloadedOn = (stored) => versusBrowser().tab(stored).live;

function started(settings, seed) {
  const { services, current } = versusBrowser(settings).tab();
  current.start(seed);
  return { services, current, live: current.live };
}

test('a match goes round by round until it is decided', () => {
  const { services, live } = started({ firstTo: 2 }, 5);
  live.controllers[1].press('down', 'key');
  for (const wins of [1, 2]) {
    services.frames(3000);
    expect([live.phase, live.wins]).toEqual(['roundOver', [wins, 0]]);
    live.controllers[0].tap('pause');
  }
  expect([live.phase, live.record.ended]).toEqual(['results', true]);
});

test('a hidden tab pauses the match, and a reload finds it on the same frame', () => {
  const { services, live } = started();
  live.controllers[0].press('down', 'key');
  services.frames(200);
  services.hide();
  const reloaded = reloadedOn(live.record);
  services.frames(60);
  expect(live.record.recordings[0]).not.toBe('');
  expect([live.phase, reloaded.phase]).toEqual(['paused', 'paused']);
  expect(reloaded.match).toEqual(live.match);
  expect(reloadedOn({ version: 1 })).toBeUndefined();
});

test.each([
  ['before any move', 0, 'paused', 0],
  ['in a round', 200, 'paused', 1],
  ['between rounds', 3000, 'roundOver', 1]
])('a match that is ended %s can be taken up again, even after a reload', (_, frames, phase, rounds) => {
  const { services, live } = started({ firstTo: 2 });
  live.controllers[0].press('down', 'key');
  services.frames(frames);
  live.pause();
  const { match, finished } = live;
  live.quit();
  for (const ended of [reloadedOn(live.record), live]) {
    expect([ended.phase, ended.finished.length]).toEqual(['results', rounds]);
    ended.reopen();
    expect([ended.phase, ended.match, ended.finished]).toEqual([phase, match, finished]);
    expect(reloadedOn(ended.record).phase).toBe(phase);
  }
});

test('a swipe made before play begins drops nothing', () => {
  const { services, live } = started();
  live.controllers[0].press('down', SWIPE);
  services.frames(120);
  expect(live.match.sides[0].turns).toEqual([]);
});

test('a computer that cannot think pauses the match, and says why', async () => {
  const { services, live } = started({ opponent: 'expert' });
  services.frames(120);
  await services.asked[0].fail('broken');
  expect([live.phase, live.error]).toEqual(['paused', 'broken']);
});

test.each([
  [77, 77],
  [undefined, 2]
])('a rematch keeps only a seed that was chosen (%s)', (chosen, seed) => {
  const { current } = started({}, chosen);
  current.rematch();
  expect(current.live.record.seed).toBe(seed);
});

test('a match keeps its character over a reload, and one from before characters is balanced', () => {
  const { live } = started({ opponent: 'club', character: 'harasser' });
  const { services, live: reloaded } = versusBrowser({ character: 'builder' }).tab(live.record);
  reloaded.resume();
  services.frames(62);
  expect(services.asked).toMatchObject([{ question: { level: 'club', character: 'harasser' } }]);
  expect(reloadedOn(frozen.stored).record.settings.character).toBe('balanced');
});

test('a match of version 1 replays as it was played, which the present timing would not do', () => {
  const sidesOf = (stored) =>
    reloadedOn(stored).match.sides.map(({ player, turns }) => ({
      field: player.position.field.join(''),
      scores: turns.map(({ turn }) => turn.chain.score)
    }));
  expect(sidesOf(frozen.stored)).toEqual(frozen.sides);
  expect(sidesOf({ ...frozen.stored, version: 2 })).not.toEqual(frozen.sides);
});
