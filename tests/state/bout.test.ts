import { expect, test } from 'vitest';
import { CurrentBout } from '$lib/state/current-bout.svelte.ts';
import frozen from '../frozen/match-1.json';
import { fakeServices } from '../support/services.ts';

function started(settings, seed) {
  const services = fakeServices({ opponent: 'friend', ...settings });
  const current = new CurrentBout(undefined, services);
  current.start(seed);
  return { services, current, bout: current.bout };
}

test('a match goes round by round until it is decided', () => {
  const { services, bout } = started({ firstTo: 2 }, 5);
  bout.controllers[1].press('down', 'key');
  for (const wins of [1, 2]) {
    services.frames(3000);
    expect([bout.phase, bout.wins]).toEqual(['roundOver', [wins, 0]]);
    bout.controllers[0].tap('pause');
  }
  expect([bout.phase, bout.record.ended]).toEqual(['results', true]);
});

test('a hidden tab pauses the match, and a reload finds it on the same frame', () => {
  const { services, bout } = started();
  bout.controllers[0].press('down', 'key');
  services.frames(200);
  services.hide();
  const reloaded = new CurrentBout(JSON.parse(JSON.stringify(bout.record)), services).bout;
  services.frames(60);
  expect(bout.record.recordings[0]).not.toBe('');
  expect([bout.phase, reloaded.phase]).toEqual(['paused', 'paused']);
  expect(reloaded.match).toEqual(bout.match);
  expect(new CurrentBout({ version: 1 }, services).bout).toBeUndefined();
});

test('a computer that cannot think pauses the match, and says why', async () => {
  const { services, bout } = started({ opponent: 'expert' });
  services.frames(120);
  await services.asked[0].fail('broken');
  expect([bout.phase, bout.error]).toEqual(['paused', 'broken']);
});

test.each([
  [77, 77],
  [undefined, 2]
])('a rematch keeps only a seed that was chosen (%s)', (chosen, seed) => {
  const { current } = started({}, chosen);
  current.rematch();
  expect(current.bout.record.seed).toBe(seed);
});

test('a match of version 1 replays as it was played, which the present timing would not do', () => {
  const sidesOf = (stored) =>
    new CurrentBout(stored, fakeServices()).bout.match.sides.map(({ player, turns }) => ({
      field: player.position.field.join(''),
      scores: turns.map(({ turn }) => turn.chain.score)
    }));
  expect(sidesOf(frozen.stored)).toEqual(frozen.sides);
  expect(sidesOf({ ...frozen.stored, version: 2 })).not.toEqual(frozen.sides);
});
