import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearedCells } from '../../../src/lib/engine/chain.ts';
import { heightsOf } from '../../../src/lib/engine/field.ts';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { fits, legalPlacements } from '../../../src/lib/engine/movement.ts';
import { playMove, startPosition } from '../../../src/lib/engine/play.ts';
import { taggedTree } from '../../../src/lib/formats/own/flat-study.ts';
import { NEW_PAIR, tickFalling } from '../../../src/lib/game/falling.ts';
import { FrameClock } from '../../../src/lib/game/frame-clock.ts';
import { IDLE_HANDS, readHands } from '../../../src/lib/game/hands.ts';
import { BUTTONS, DEFAULT_HANDLING } from '../../../src/lib/game/input.ts';
import { newPlayer } from '../../../src/lib/game/player.ts';
import { turnScenes } from '../../../src/lib/game/turn-scenes.ts';
import { tick } from '../../../src/lib/game/solo.ts';
import { readStudy, writeUrl } from '../../../src/lib/index.ts';
import { Replay } from '../../../src/lib/study/replay.ts';
import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { at, columns, valueOf } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';

const deal = { seed: 7, colours: 3 };
function start(parts = {}) {
  const setup = flatStudy({ deal, ...parts });
  return { frame: 0, player: newPlayer(setup, startPosition(setup), DEFAULT_HANDLING) };
}
function untilLock(input) {
  let game = start();
  while (game.player.falling) game = tick(game, input);
  return game;
}

test('a pair falls a row in 25 frames, and locks on its 32nd frame on the ground', () => {
  expect(untilLock({}).frame).toBe(11 * 25 + 31);
});

test('a soft drop falls 24 rows a second, locks on landing, and earns a point a row', () => {
  const { frame, player } = untilLock({ down: true });
  expect([frame, player.position.score]).toEqual([28, 11]);
});

test('a split of 0 to 11 rows takes the frames that were measured', () => {
  const framesOf = (rows) => {
    const setup = flatStudy({ field: columns(['O'.repeat(rows)]), queue: ['RG'] });
    const turn = playMove(setup, startPosition(setup), pairMove(at('1r')));
    return turnScenes(turn).reduce((sum, { frames }) => sum + frames, 0);
  };
  expect([...Array(12).keys()].map(framesOf)).toEqual([0, 19, 24, 28, 31, 34, 37, 40, 42, 44, 46, 48]);
});

test('a pair locks at its 8th touch-down', () => {
  const step = [0, 0, 5, 0, 0, 0];
  let falling = { ...NEW_PAIR, pose: { column: 2, row: 6, direction: 'up' } };
  let frames = 0;
  while (!falling.locked)
    falling = tickFalling(falling, step, { ...IDLE_HANDS, shift: frames++ % 2 ? -1 : 1 }, DEFAULT_HANDLING);
  expect([frames, falling.touches, falling.groundFrames]).toEqual([15, 8, 8]);
});

test('a held key repeats after 8 frames, then every 2', () => {
  let hands = IDLE_HANDS;
  const shifts = Array.from(
    { length: 13 },
    () => (hands = readHands(hands, { right: true }, DEFAULT_HANDLING)).shift
  );
  expect(shifts.join('')).toBe('1000000010101');
});

test('nothing goes on after a choke', () => {
  let game = start({ field: columns(['', '', 'OOOOOOOOOO']) });
  while (!game.player.over) game = tick(game, { down: true });
  expect(game.player.position.moves).toBe(1);
  expect(tick(game, { down: true, left: true })).toBe(game);
});

test('a 60 Hz and a 144 Hz display play the same game', () => {
  const playAt = (hertz) => {
    const clock = new FrameClock();
    let game = start();
    for (let shown = 0; shown <= 20 * hertz; shown++)
      for (let due = clock.framesUntil((shown * 1000) / hertz); due--;)
        game = tick(game, { column: 1 + (game.player.position.moves % 6), down: game.frame % 40 > 20 });
    return game;
  };
  expect(playAt(60).frame).toBe(1200);
  expect(playAt(144)).toEqual(playAt(60));
});

test('random inputs make, lose and overlap no puyo, and the game replays from its URL', () => {
  const count = (field) => field.filter((cell) => cell !== '.').length;
  const held = fc.tuple(fc.subarray([...BUTTONS]), fc.integer({ min: 1, max: 24 }));
  fc.assert(
    fc.property(fc.array(held, { minLength: 300, maxLength: 400 }), (presses) => {
      let game = start();
      const moves = [];
      for (const [buttons, frames] of presses)
        for (let frame = 0; frame < frames; frame++) {
          const before = game.player;
          game = tick(game, Object.fromEntries(buttons.map((button) => [button, true])));
          const { falling, position, lastTurn } = game.player;
          if (falling && !fits(heightsOf(position.field), falling.pose))
            expect.fail('The pair overlaps a puyo.');
          if (lastTurn === before.lastTurn) continue;
          const { move, landing, chain } = lastTurn;
          moves.push(move);
          expect(legalPlacements(before.position.field)).toContainEqual(move.placement);
          const lost =
            move.placement.direction === 'up' &&
            heightsOf(before.position.field)[move.placement.column - 1] === 12;
          expect(count(landing.field)).toBe(count(before.position.field) + 2 - Number(lost));
          expect(count(position.field)).toBe(count(landing.field) - chain.links.flatMap(clearedCells).length);
        }
      const study = valueOf(readStudy(valueOf(writeUrl(flatStudy({ deal, tree: treeOfLine(moves) }), '/'))));
      expect(new Replay(study).positionAt(taggedTree(study.tree), moves.length)).toEqual(
        game.player.position
      );
    }),
    { numRuns: 25 }
  );
});
