import {
  FIRST_COLOUR,
  LAST_COLOUR,
  VISIBLE,
  and,
  any,
  cellsOf,
  coloured,
  count,
  down,
  heightsOf,
  left,
  occupied,
  or,
  right,
  tops,
  without,
  xor
} from './bits';
import { chainPopped, chainScore, restRights, restUps } from './chain';
import { withTwoJoins } from './groups';
import { reachableColumns } from './moves';
import { anyNeed, fire, inThrees, inTwos, needIn, poppingColumns } from './triggers';

/** In the order of `WEIGHTS` in ../weights.ts, which says what each means. */
export enum Weight {
  link,
  points,
  need,
  triggerRow,
  triggerRoom,
  extraPopped,
  joinsLeft,
  threesLeft,
  joinsUp,
  joinsRight,
  threes,
  diagonals,
  gaps,
  knights,
  wells,
  bumps,
  steps,
  unevenness,
  edges,
  shoulders,
  lean,
  danger,
  cutOff,
  ojama,
  waste,
  split,
  shortAttack,
  longTriggers
}

export const WEIGHTS = memory.data(32 * 4, 16);
const HEIGHTS = memory.data(16, 16);
const COLUMNS: v128 = i16x8(0, 1, 1, 1, 1, 1, 1, 0);
const WALLS: v128 = i16x8(13, 0, 0, 0, 0, 0, 0, 13);

export function weigh(weight: Weight, amount: i32): i32 {
  return load<i32>(WEIGHTS + 4 * weight) * amount;
}

function height(number: i32): i32 {
  return load<i16>(HEIGHTS + 2 * number);
}

export function dot(x: v128, y: v128): i32 {
  const sums = i32x4.dot_i16x8_s(x, y);
  const halves = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

function shapeValue(filled: v128): i32 {
  const heights = heightsOf(filled);
  const walled = or(heights, WALLS);
  v128.store(HEIGHTS, walled);
  const total = count(filled);
  const wells = i16x8.sub_sat_u(i16x8.min_s(left(walled), right(walled)), walled);
  const bumps = i16x8.sub_sat_u(walled, i16x8.max_s(left(walled), right(walled)));
  const steps = i16x8.abs(i16x8.sub(heights, left(heights)));
  const reachable = reachableColumns(filled);
  let cutOff = 0;
  for (let rest = ~reachable & 0b1111110; rest; rest &= rest - 1) cutOff += 13 - height(ctz(rest));
  return (
    weigh(Weight.wells, dot(wells, COLUMNS)) +
    weigh(Weight.bumps, dot(bumps, COLUMNS)) +
    weigh(Weight.steps, dot(steps, i16x8(0, 1, 1, 1, 1, 1, 0, 0))) +
    (weigh(Weight.unevenness, 6 * dot(heights, heights) - total * total) >> 5) +
    weigh(Weight.edges, height(1) + height(6) - height(3) - height(4)) +
    weigh(Weight.shoulders, height(2) + height(5) - height(3) - height(4)) +
    weigh(Weight.lean, height(1) + height(2) - height(5) - height(6)) +
    weigh(Weight.danger, max(0, height(3) - 9)) +
    weigh(Weight.cutOff, cutOff)
  );
}

function alike(a: v128, b: v128, c: v128, x: v128, y: v128, z: v128): i32 {
  return count(without(coloured(a, b, c), or(or(xor(a, x), xor(b, y)), xor(c, z))));
}

function diagonallyAlike(a: v128, b: v128, c: v128, x: v128, y: v128, z: v128): i32 {
  return alike(a, b, c, left(x), left(y), left(z)) + alike(a, b, c, right(x), right(y), right(z));
}

/** Puyos of one colour that touch, or that a small fall would bring together. */
function colourValue(a: v128, b: v128, c: v128, ups: v128, rights: v128): i32 {
  const x = down(down(a));
  const y = down(down(b));
  const z = down(down(c));
  return (
    weigh(Weight.joinsUp, count(ups)) +
    weigh(Weight.joinsRight, count(rights)) +
    weigh(Weight.threes, count(withTwoJoins(ups, rights))) +
    weigh(Weight.diagonals, diagonallyAlike(a, b, c, down(a), down(b), down(c))) +
    weigh(Weight.gaps, alike(a, b, c, x, y, z)) +
    weigh(Weight.knights, diagonallyAlike(a, b, c, x, y, z)) +
    weigh(Weight.ojama, count(without(xor(a, b), c)))
  );
}

/** The best chain that up to three puyos would set off. `shapeValue` has stored the heights. */
function potential(a: v128, b: v128, c: v128, ups: v128, rights: v128): i32 {
  const filled = occupied(a, b, c);
  const reachable = reachableColumns(filled);
  const twos = inTwos(ups, rights);
  const threes = inThrees(ups, rights);
  const landings = tops(filled);
  let best = 0;
  let shortScore = 0;
  let longTriggers = 0;
  for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++) {
    const own = and(cellsOf(a, b, c, code), VISIBLE);
    if (!any(own)) continue;
    const popping = poppingColumns(own, twos, threes, landings);
    for (let columns = anyNeed(popping) & reachable; columns; columns &= columns - 1) {
      const number = ctz(columns);
      const need = needIn(popping, number);
      const links = fire(a, b, c, code, number, need);
      const row = height(number);
      const value =
        weigh(Weight.link, links + 1) +
        (weigh(Weight.points, chainScore >> 4) >> 6) +
        weigh(Weight.need, need) +
        weigh(Weight.triggerRow, row) +
        weigh(Weight.triggerRoom, i32(height(number - 1) <= row) + i32(height(number + 1) <= row)) +
        weigh(Weight.extraPopped, chainPopped - 4 * links) +
        weigh(Weight.joinsLeft, count(restUps) + count(restRights)) +
        weigh(Weight.threesLeft, count(withTwoJoins(restUps, restRights)));
      best = max(best, value);
      // A branch here is hard to predict, and slows every search.
      shortScore = max(shortScore, chainScore * i32(max(links, need) < 3));
      longTriggers += i32(links > 3) & i32(need < 3);
    }
  }
  return (
    best +
    (weigh(Weight.shortAttack, min(shortScore, 2048)) >> 10) +
    weigh(Weight.longTriggers, min(longTriggers, 4))
  );
}

export function evaluate(a: v128, b: v128, c: v128, ups: v128, rights: v128): i32 {
  const shape = shapeValue(occupied(a, b, c));
  return shape + colourValue(a, b, c, ups, rights) + potential(a, b, c, ups, rights);
}
