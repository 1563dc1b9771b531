import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOut } from '../../../scripts/games/play-out.ts';
import { heightsOf } from '../../../src/lib/engine/field.ts';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { legalPlacements } from '../../../src/lib/engine/movement.ts';
import { playMove, startPosition } from '../../../src/lib/engine/play.ts';
import { matchRate, newMatch, tickMatch, totalOf } from '../../../src/lib/game/match.ts';
import { recordFrame, replayRecording } from '../../../src/lib/game/recording.ts';
import { situationOf } from '../../../src/lib/game/situation.ts';
import { steer } from '../../../src/lib/game/steering.ts';
import { waitingIn } from '../../../src/lib/game/tray.ts';
import { Computer } from '../../../src/lib/search/rival/computer.ts';
import { decide } from '../../../src/lib/search/rival/decide.ts';
import { Replay } from '../../../src/lib/study/replay.ts';
import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { board, settledField } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';

const RULES = { seed: 1, colours: 4, startRate: 70, marginStart: 96 };
const [IDLE, DOWN] = [{}, { down: true }];
/** A red in column 3 fires 1,000 points: 0, 5 and 9 ojama. */
const THREE_LINKS = '...GB./...RGB/...RGB/...RGB';

/** A match in which each side may be given a field, a queue and final ojama. */
function arranged(...given) {
  const match = newMatch(RULES);
  const sides = match.sides.map((side, seat) => {
    const { rows = '', field = board(rows), queue = [], final = 0 } = given[seat] ?? {};
    const setup = { ...side.player.setup, field, queue };
    return {
      ...side,
      tray: { final, coming: 0 },
      player: { ...side.player, setup, position: startPosition(setup) }
    };
  });
  return { ...match, sides };
}

function until(match, done, inputs) {
  for (let frames = 0; !done(match); frames++) {
    expect(frames).toBeLessThan(5000);
    match = tickMatch(match, inputs);
  }
  return match;
}

const hasPair =
  (seat, moves) =>
  ({ sides }) =>
    sides[seat].player.falling && sides[seat].player.position.moves === moves;
const drops = ({ events }) =>
  events.filter((event) => 'fallen' in event).map(({ fallen, lost }) => fallen + lost);

describe('margin time', () => {
  const RATES = [70, 52, 34, 25, 16, 12, 8, 6, 4, 3, 2, 1];

  test.each(RATES.slice(1).map((rate, step) => [96 + 16 * step, RATES[step], rate]))(
    'at second %i the rate goes from %i to %i',
    (second, before, after) => {
      expect([-1, 0].map((offset) => matchRate({ rules: RULES, frame: 60 * second + offset }))).toEqual([
        before,
        after
      ]);
    }
  );

  test('follows the chosen start and rate, and never goes below 1', () => {
    const rules = { ...RULES, startRate: 35, marginStart: 10 };
    expect([599, 600, 1560, 60_000].map((frame) => matchRate({ rules, frame }))).toEqual([35, 26, 17, 1]);
  });

  test('rounds a rate in proportion down', () => {
    // 34 × 100 ÷ 70 is 48.57.
    expect(matchRate({ rules: { ...RULES, startRate: 100 }, frame: 60 * 112 })).toBe(48);
  });

  test('prices a chain', () => {
    const late = { ...arranged({ rows: THREE_LINKS, queue: ['RY'] }), frame: 60 * 112 };
    expect(totalOf(until(late, hasPair(0, 1), [DOWN, IDLE]).sides[0], 'sent')).toBe(Math.floor(1011 / 34));
  });
});

test.each([
  [20, { offset: 14, sent: 0, drops: [6] }],
  [14, { offset: 14, sent: 0, drops: [] }],
  [9, { offset: 9, sent: 5, drops: [] }]
])('a chain of 14 against a tray of %i', (final, expected) => {
  const [own, other] = until(arranged({ rows: THREE_LINKS, queue: ['RY'], final }), hasPair(0, 1), [
    DOWN,
    IDLE
  ]).sides;
  expect({ offset: totalOf(own, 'offset'), sent: totalOf(own, 'sent'), drops: drops(own) }).toEqual(expected);
  expect(waitingIn(other.tray) + totalOf(other, 'fallen')).toBe(expected.sent);
});

test('the remainder and the drop bonus are carried into the next chain', () => {
  const first = until(arranged({ rows: '.R.G../.R.G../.R.G..', queue: ['RY', 'GP'] }), hasPair(0, 1), [
    DOWN,
    IDLE
  ]);
  expect([first.sides[0].player.position.carried, totalOf(first.sides[0], 'sent')]).toEqual([51, 0]);
  const [side] = until(first, hasPair(0, 2), [DOWN, IDLE]).sides;
  expect([side.player.position.carried, totalOf(side, 'sent')]).toEqual([51 + 10 + 40 - 70, 1]);
});

test('31 ojama fall as five rows, then one after the next pair', () => {
  const first = until(arranged({ final: 31, queue: ['RG', 'BY'] }), hasPair(0, 1), [DOWN, IDLE]);
  expect(heightsOf(first.sides[0].player.position.field)).toEqual([5, 5, 7, 5, 5, 5]);
  expect(drops(until(first, hasPair(0, 2), [DOWN, IDLE]).sides[0])).toEqual([30, 1]);
});

test('65 fall as 30, 30 and five in different columns', () => {
  const steps = [{ left: true }, { right: true }, { right: true }];
  let match = arranged({ final: 65, queue: ['RG', 'BY', 'RG'] });
  for (const [move, input] of steps.entries())
    match = until(match, (now) => drops(now.sides[0]).length > move, [input, IDLE]);
  expect(drops(match.sides[0])).toEqual([30, 30, 5]);
  expect([...match.sides[0].player.lastTurn.move.ojama].sort()).toEqual([0, 1, 1, 1, 1, 1]);
});

test('ojama is held back while the sender’s chain runs, and falls after the next pair once it has ended', () => {
  const start = arranged({ rows: THREE_LINKS, queue: ['RY'] }, { queue: ['RG', 'BY', 'RG', 'BY'] });
  const sending = until(start, ({ sides }) => sides[1].tray.coming > 0, [DOWN, IDLE]);
  const landed = until(sending, hasPair(1, 1), [IDLE, DOWN]);
  expect([landed.sides[1].tray, drops(landed.sides[1])]).toEqual([{ final: 0, coming: 5 }, []]);
  const ended = until(landed, hasPair(0, 1), [IDLE, IDLE]);
  expect([ended.sides[1].tray, drops(ended.sides[1])]).toEqual([{ final: 14, coming: 0 }, []]);
  expect(drops(until(ended, hasPair(1, 2), [IDLE, DOWN]).sides[1])).toEqual([14]);
});

test('a choke loses, and two on one frame draw', () => {
  const winnerOf = (inputs) => until(newMatch(RULES), ({ winner }) => winner !== undefined, inputs).winner;
  expect(
    [
      [DOWN, IDLE],
      [IDLE, DOWN],
      [DOWN, DOWN]
    ].map(winnerOf)
  ).toEqual([1, 0, 'draw']);
});

test('ojama made equals ojama offset, fallen, lost or waiting, on every frame', () => {
  const anyHold = fc.tuple(
    fc.record({ column: fc.integer({ min: 1, max: 6 }), down: fc.boolean(), turnRight: fc.boolean() }),
    fc.integer({ min: 2, max: 50 })
  );
  const anyInputs = fc
    .array(anyHold, { minLength: 80, maxLength: 80 })
    .map((holds) => holds.flatMap(([input, frames]) => Array(frames).fill(input)));
  const seen = { offset: 0, fallen: 0, lost: 0 };
  fc.assert(
    fc.property(
      fc.nat(65535),
      fc.integer({ min: 1, max: 20 }),
      anyInputs,
      anyInputs,
      (seed, startRate, first, second) => {
        let match = newMatch({ seed, colours: 3, startRate, marginStart: 5 });
        const both = (part) => totalOf(match.sides[0], part) + totalOf(match.sides[1], part);
        const made = ({ player }) =>
          player.scenes
            .slice(1)
            .reduce((sum, { popping, link }) => sum - (popping ? link.ojama : 0), player.position.ojama);
        for (const [frame, input] of first.entries()) {
          match = tickMatch(match, [input, second[frame] ?? IDLE]);
          const [a, b] = match.sides;
          // An offset uses up one ojama from each side.
          const accounted =
            2 * both('offset') + both('fallen') + both('lost') + waitingIn(a.tray) + waitingIn(b.tray);
          if (made(a) + made(b) !== accounted)
            expect.fail(`frame ${frame}: ${made(a) + made(b)} made, ${accounted} accounted for`);
          if (match.winner !== undefined) break;
        }
        for (const part in seen) seen[part] += both(part);
      }
    )
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});

test('a match replays from its seed and inputs, and either side’s moves replay in the sandbox', async () => {
  const { match, inputs } = await playOut(RULES, [{ level: 'club' }, { level: 'casual' }]);
  expect(inputs.reduce((state, both) => tickMatch(state, both), newMatch(RULES))).toEqual(match);
  expect(inputs.reduce((state, [a, b]) => tickMatch(state, [b, a]), newMatch(RULES)).sides).toEqual(
    [...match.sides].reverse()
  );
  const recorded = replayRecording(newMatch(RULES), inputs.map(recordFrame).join(''));
  expect(recorded.sides.map(({ turns }) => turns)).toEqual(match.sides.map(({ turns }) => turns));
  for (const { player, turns } of match.sides) {
    const tree = treeOfLine(turns.map(({ turn }) => turn.move));
    expect(new Replay(flatStudy(player.setup)).positionAt(tree, tree.length)).toEqual(player.position);
  }
});

describe('the computer', () => {
  const choiceIn = async (match) => {
    const { setup, position } = match.sides[0].player;
    const [placement] = await decide({ situation: situationOf(match, 0), level: 'expert', seed: 1 });
    return playMove(setup, position, pairMove(placement));
  };

  test('reaches any legal placement by pressing buttons', () =>
    fc.assert(
      fc.property(settledField('O'), fc.nat(), (field, pick) => {
        const legal = legalPlacements(field);
        fc.pre(legal.length > 0);
        const wish = legal[pick % legal.length];
        let match = arranged({ field });
        while (!match.sides[0].turns.length)
          match = tickMatch(match, [
            steer(match.sides[0].player, [wish], match.frame, { reaction: 0, press: 2, softDrop: true }),
            IDLE
          ]);
        expect(match.sides[0].turns[0].turn.move.placement).toEqual(wish);
      })
    ));

  test('holds a chain to build on it, and fires it to answer ojama that would bury it', async () => {
    expect((await choiceIn(arranged({ rows: THREE_LINKS, queue: ['RY'] }))).chain.links).toHaveLength(0);
    const rows = '.GBYG./.RGBYG/.RGBYG/.RGBYG';
    expect((await choiceIn(arranged({ rows, queue: ['RY'], final: 69 }))).chain.ojama).toBeGreaterThanOrEqual(
      69
    );
  });

  test('fires to finish an opponent who is buried', async () => {
    const buried = { rows: Array(11).fill('OOOOOO').join('/') };
    expect(
      (await choiceIn(arranged({ rows: '..GBY./..RGBY/..RGBY/..RGBY', queue: ['RP'] }, buried))).chain.links
        .length
    ).toBeGreaterThanOrEqual(4);
  });

  test('hurries a pair off a high third column, where at its usual pace it would lock', async () => {
    let match = arranged({ rows: Array(11).fill('..O...').join('/') });
    const wish = { column: 5, direction: 'up' };
    const computer = new Computer(0, { level: 'club' }, async () => [wish]);
    while (!match.sides[0].turns.length) {
      match = tickMatch(match, [computer.input(match), IDLE]);
      await computer.thinking;
    }
    expect(match.sides[0].turns[0].turn.move.placement).toEqual(wish);
  });

  test('digs', async () => {
    const rows = ['.RRR..', ...Array(9).fill('OOOOOO')].join('/');
    expect(
      (await choiceIn(arranged({ rows, queue: ['RY', 'GB', 'YP'] }))).chain.links[0].sides.length
    ).toBeGreaterThanOrEqual(3);
  });

  test('sees three pairs and no more', () =>
    expect(situationOf(newMatch(RULES), 1).own.pairs).toHaveLength(3));
});
