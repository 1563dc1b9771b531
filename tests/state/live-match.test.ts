import { expect, test } from 'vitest';
import { CurrentMatch } from '$lib/state/match/current-match.svelte.ts';
import frozen from '../frozen/match-1.json';
import { fakeServices } from '../support/services.ts';

function started(settings, seed) {
  const services = fakeServices({ opponent: 'friend', ...settings });
  const current = new CurrentMatch(undefined, services);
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
  const reloaded = new CurrentMatch(JSON.parse(JSON.stringify(live.record)), services).live;
  services.frames(60);
  expect(live.record.recordings[0]).not.toBe('');
  expect([live.phase, reloaded.phase]).toEqual(['paused', 'paused']);
  expect(reloaded.match).toEqual(live.match);
  expect(new CurrentMatch({ version: 1 }, services).live).toBeUndefined();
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

test('a match of version 1 replays as it was played, which the present timing would not do', () => {
  const sidesOf = (stored) =>
    new CurrentMatch(stored, fakeServices()).live.match.sides.map(({ player, turns }) => ({
      field: player.position.field.join(''),
      scores: turns.map(({ turn }) => turn.chain.score)
    }));
  expect(sidesOf(frozen.stored)).toEqual(frozen.sides);
  expect(sidesOf({ ...frozen.stored, version: 2 })).not.toEqual(frozen.sides);
});
