import { describe, expect, test } from 'vitest';
import { landOjama } from '../../../src/lib/engine/landing.ts';
import { pairMove } from '../../../src/lib/engine/move.ts';
import { SPAWN, legalPlacements, shift, turn } from '../../../src/lib/engine/movement.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { foresee, playMove, startPosition } from '../../../src/lib/engine/play.ts';
import { dealFor, pairSequence } from '../../../src/lib/engine/sequence.ts';
import { at, board, columns, drawn } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';

const FLAT = [0, 0, 0, 0, 0, 0];
const pose = (text, row) => ({ ...at(text), row });
const tall = (...heights) => columns(heights.map((height) => 'O'.repeat(height)));

describe('turning', () => {
  test.each([
    ['right wall, clockwise', FLAT, '6u', 5, 1, '5r', 5],
    ['right wall, anticlockwise', FLAT, '6d', 5, -1, '5r', 5],
    ['left wall, anticlockwise', FLAT, '1u', 5, -1, '2l', 5],
    ['left wall, clockwise', FLAT, '1d', 5, 1, '2l', 5],
    ['puyo on the right, clockwise', [0, 0, 0, 6, 0, 0], '3u', 5, 1, '2r', 5],
    ['puyo on the right, anticlockwise', [0, 0, 0, 6, 0, 0], '3d', 5, -1, '2r', 5],
    ['puyo on the left, anticlockwise', [0, 6, 0, 0, 0, 0], '3u', 5, -1, '4l', 5],
    ['puyo on the left, clockwise', [0, 6, 0, 0, 0, 0], '3d', 5, 1, '4l', 5],
    ['floor, clockwise', FLAT, '3r', 1, 1, '3d', 2],
    ['floor, anticlockwise', FLAT, '3l', 1, -1, '3d', 2],
    ['puyo below, clockwise', [0, 0, 4, 0, 0, 0], '3r', 5, 1, '3d', 6],
    ['puyo below, anticlockwise', [0, 0, 4, 0, 0, 0], '3l', 5, -1, '3d', 6]
  ])('kicks off the %s', (_, heights, from, row, way, to, toRow) => {
    expect(turn(heights, pose(from, row), way)).toEqual(pose(to, toRow));
  });

  test('a floor kick never lifts the axis into row 14', () => {
    expect(turn([0, 12, 0, 0, 0, 0], pose('2r', 13), 1)).toEqual(pose('2r', 13));
  });

  test.each([1, -1])('a quick turn takes two presses, or one by setting (%i)', (way) => {
    const well = [0, 8, 0, 8, 0, 0];
    const once = turn(well, pose('3u', 1), way);
    expect(once).toMatchObject(pose('3u', 1));
    expect(turn(well, once, way)).toEqual(pose('3d', 2));
    expect(turn(well, pose('3u', 1), way, true)).toEqual(pose('3d', 2));
  });
});

describe('legal placements', () => {
  test('a low field has 22, and a choked one none', () => {
    expect(legalPlacements(tall(3, 0, 5))).toHaveLength(22);
    expect(legalPlacements(tall(0, 0, 12))).toEqual([]);
  });

  test('a 12-high column is climbed from an 11-high step or by a quick turn', () => {
    expect(legalPlacements(tall(0, 12, 0, 0))).not.toContainEqual(at('1u'));
    expect(legalPlacements(tall(0, 12, 11, 0))).toContainEqual(at('1u'));
    expect(legalPlacements(tall(0, 12, 0, 11))).toContainEqual(at('1u'));
    expect(legalPlacements(tall(0, 12, 0, 12))).toContainEqual(at('1u'));
    expect(legalPlacements(tall(0, 13, 11, 0))).not.toContainEqual(at('1u'));
  });
});

describe('placing', () => {
  const play = (field, queue, places) => {
    const setup = flatStudy({ field, queue });
    return places.reduce(
      (before, place) => playMove(setup, before, pairMove(at(place))).after,
      startPosition(setup)
    );
  };

  test('three puyos and one in row 13 do not glow', () => {
    const field = columns(['OOOOOOOOORRR']);
    expect(foresee(field, 'RG', at('1r'), DEFAULT_RULES).glow).toEqual([]);
    expect(foresee(columns(['OOOOOOOORRR']), 'RG', at('1r'), DEFAULT_RULES).glow).toHaveLength(4);
  });

  test('a lying pair pushed to the wall keeps both halves', () => {
    let lying = turn(FLAT, SPAWN, 1);
    for (let push = 0; push < 6; push++) lying = shift(FLAT, lying, 1);
    expect(foresee(board(''), 'RG', lying, DEFAULT_RULES).ghosts.map(({ index }) => index)).toEqual([4, 5]);
  });

  test('the half that fits has a ghost, and the lost one none', () => {
    expect(foresee(tall(12), 'RG', at('1u'), DEFAULT_RULES).ghosts).toEqual([{ index: 72, cell: 'R' }]);
  });

  test('one ojama left is no all clear', () => {
    const after = play(board('RR...O'), ['RR'], ['1u']);
    expect([drawn(after.field), after.allClearHeld]).toEqual(['.....O', false]);
  });

  test('an all clear sends its 30 ojama with the next chain', () => {
    expect(play(board('RR....'), ['RR', 'GG', 'GG'], ['1u', '1u'])).toMatchObject({
      score: 40,
      ojama: 0,
      allClearHeld: true
    });
    expect(play(board('RR....'), ['RR', 'GG', 'GG'], ['1u', '1u', '2u'])).toMatchObject({
      score: 2180,
      ojama: 31,
      carried: 10
    });
  });
});

test('a deal of too few colours for the field keeps to the field’s', () => {
  for (let from = 0; from < 20; from++) {
    const { seed, colours } = dealFor(board('RGBY..'), from, 3);
    expect(colours).toBe(3);
    expect(pairSequence(seed, colours).join('')).not.toContain('P');
  }
});

test('ojama rests in row 13, and is lost above it', () => {
  const { field, falls } = landOjama(tall(11, 12, 0, 13), { ojama: [3, 1, 0, 1, 0, 0] });
  expect([field, falls.length]).toEqual([tall(13, 13, 0, 13), 3]);
});
