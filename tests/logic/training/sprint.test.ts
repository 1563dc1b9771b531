import fc from 'fast-check';
import { expect, test } from 'vitest';
import { longestFall, splitFrames } from '$lib/engine/timing.ts';
import { BUTTONS } from '$lib/game/input.ts';
import { bestRun, ranking } from '$lib/training/sprint/bests.ts';
import { inputsOf, readRun, runText, withInput } from '$lib/training/sprint/run.ts';
import { hundredths, replaySprint, timeOf } from '$lib/training/sprint/sprint.ts';
import { PRESS_FRAMES, framesIn, hundredthsOf, inAll, timeSpent } from '$lib/training/sprint/time-spent.ts';
import frozen from '../../frozen/sprint-1.json';
import { emptyRun, steeredRun } from '../../support/sprints.ts';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const framesOf = (stretches) => stretches.flatMap(([input, frames]) => Array(frames).fill(input));
const runOf = (stretches, start = emptyRun()) => framesOf(stretches).reduce(withInput, start);

const anyInput = fc.record({
  ...Object.fromEntries(BUTTONS.map((button) => [button, fc.boolean()])),
  column: fc.option(fc.integer({ min: 1, max: 6 }), { nil: undefined })
});
const anyStretches = fc.array(fc.tuple(anyInput, fc.integer({ min: 1, max: 45 })), {
  maxLength: 90,
  size: 'max'
});
const anyStart = fc.record({
  seed: fc.nat(65535),
  handling: fc.record({
    repeatDelay: fc.integer({ min: 1, max: 20 }),
    repeatEvery: fc.integer({ min: 1, max: 5 }),
    onePressQuickTurn: fc.boolean()
  }),
  inputs: fc.constant('')
});

test('for any inputs, a run reads back whole and its uses add up to its time', () => {
  const seen = { ended: 0, unfinished: 0, pops: 0, splits: 0, presses: 0 };
  fc.assert(
    fc.property(anyStart, anyStretches, (start, stretches) => {
      const run = readRun(runText(runOf(stretches, start)));
      expect([run.seed, run.handling]).toEqual([start.seed, start.handling]);
      expect(JSON.stringify(inputsOf(run))).toBe(JSON.stringify(framesOf(stretches)));

      const [sprint, pairs] = [replaySprint(3, run), timeSpent(3, run)];
      const all = inAll(pairs);
      expect(framesIn(all)).toBe(timeOf(sprint));
      expect(sum(Object.values(hundredthsOf(all)))).toBe(hundredths(timeOf(sprint)));
      expect(all.frames.presses).toBeLessThanOrEqual(all.needlessPresses * PRESS_FRAMES);
      for (const { turn, frames } of pairs.slice(0, -1)) {
        const rows = longestFall(turn.landing.falls);
        expect(frames.splits).toBe(rows && splitFrames(rows));
        expect(frames.pops).toBe(sum(turn.chain.links.map((link) => link.frames)));
      }
      seen[sprint.end ? 'ended' : 'unfinished']++;
      for (const use of ['pops', 'splits', 'presses']) seen[use] += Math.sign(all.frames[use]);
    }),
    { numRuns: 40 }
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
});

test('the fewest presses, made at once, lose nothing', () => {
  const { frames, needlessPresses } = inAll(timeSpent(3, steeredRun()));
  expect([frames.thinking, frames.presses, needlessPresses]).toEqual([0, 0, 0]);
});

// Of each ten frames that a pair sinks, one goes to its drop.
const tap = (button, wait = 5) => [
  [{}, wait],
  [{ [button]: true }, 1]
];
const taps = (buttons) => buttons.split(' ').flatMap((button) => tap(button));
const firstPair = (stretches, seed) =>
  timeSpent(3, runOf([...stretches, [{ down: true }, 40]], emptyRun(seed)))[0];
const [TWO_COLOURS, ONE_COLOUR] = [1, 0];

test('thinking is all that a wait adds to a pair', () => {
  const [quick, slow] = [firstPair([]), firstPair([[{}, 100]])];
  expect(slow.frames).toEqual({ ...quick.frames, thinking: 90 });
});

test.each([
  ['three turns for one', taps('turnRight turnRight turnRight'), TWO_COLOURS, 2, 11],
  ['there and back', taps('left right'), TWO_COLOURS, 2, 11],
  ['a tap at the wall', taps('left left left'), TWO_COLOURS, 1, 6],
  ['a key held to the wall', [[{ left: true }, 30]], TWO_COLOURS, 0, 0],
  ['a pair turned over', taps('turnLeft turnLeft'), TWO_COLOURS, 0, 0],
  ['a pair of one colour turned over', taps('turnLeft turnLeft'), ONE_COLOUR, 2, 11],
  ['a change of mind', [...tap('left', 100), ...tap('right', 100)], TWO_COLOURS, 2, 21],
  [
    'a pointer that wanders',
    [
      [{ column: 1 }, 10],
      [{ column: 6 }, 20]
    ],
    TWO_COLOURS,
    0,
    0
  ]
])('needless presses: %s', (_, stretches, seed, count, frames) => {
  const spent = firstPair(stretches, seed);
  expect([spent.needlessPresses, spent.frames.presses]).toEqual([count, frames]);
});

test('a chain that is too short, or a full column, ends a run', () => {
  expect(replaySprint(5, steeredRun()).end.ending).toBe('short');
  expect(replaySprint(3, runOf([[{ down: true }, 600]])).end.ending).toBe('choked');
});

test('a stored best still plays to its time, and one that cannot be read is passed over', () => {
  const damaged = ['2.1.8.2.0.001', '1.65536.8.2.0.', '1.1.8.2.0.000', '1.1.8.2.0.00'].map((run) => ({
    ...frozen,
    seconds: 1,
    run
  }));
  const { end } = replaySprint(3, bestRun(ranking([...damaged, frozen], 3)));
  expect([end.ending, hundredths(end.frame) / 100]).toEqual(['won', frozen.seconds]);
});
