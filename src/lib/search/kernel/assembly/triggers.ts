// All of this assumes a field where nothing pops yet, so that no group has more than three puyos.
import {
  VISIBLE,
  and,
  cellsOf,
  column,
  columnsOf,
  down,
  inPlane,
  lanesOf,
  left,
  occupied,
  or,
  right,
  tops,
  up
} from './bits';
import { resolve } from './chain';
import { joinedTo, withTwoJoins } from './groups';
import { isDouble, movesOnto } from './moves';

export function inTwos(ups: v128, rights: v128): v128 {
  return or(or(ups, up(ups)), or(rights, right(rights)));
}

export function inThrees(ups: v128, rights: v128): v128 {
  const middles = withTwoJoins(ups, rights);
  return or(middles, joinedTo(middles, ups, rights));
}

/** The cells beside or on top of `cells`. */
export function around(cells: v128): v128 {
  return or(or(left(cells), right(cells)), up(cells));
}

function touchingTwo(own: v128): v128 {
  return or(and(left(own), right(own)), and(or(left(own), right(own)), up(own)));
}

/** Where one more puyo would pop. `own` is its colour's visible cells. */
export function oneShort(own: v128, twos: v128, threes: v128): v128 {
  const touchingThree = and(and(left(own), right(own)), up(own));
  const twoAndOne = and(around(and(own, twos)), touchingTwo(own));
  return and(or(or(around(and(own, threes)), twoAndOne), touchingThree), VISIBLE);
}

/** The columns where a stack of one, two or three puyos of a colour pops: a set of columns in each of three bytes. */
export function poppingColumns(own: v128, twos: v128, threes: v128, first: v128): i32 {
  const touching = around(own);
  const touchingMore = or(around(and(own, twos)), touchingTwo(own));
  const withTwo = or(or(touchingMore, down(touchingMore)), and(touching, down(touching)));
  const withThree = or(touching, down(or(touching, down(touching))));
  return (
    columnsOf(and(first, oneShort(own, twos, threes))) |
    (columnsOf(and(and(first, down(VISIBLE)), withTwo)) << 8) |
    (columnsOf(and(and(first, down(down(VISIBLE))), withThree)) << 16)
  );
}

/** The fewest puyos that pop in a column, given `poppingColumns`. */
export function needIn(popping: i32, number: i32): i32 {
  return (ctz((popping >> number) & 0x10101) >> 3) + 1;
}

export function anyNeed(popping: i32): i32 {
  return (popping | (popping >> 8) | (popping >> 16)) & 0xff;
}

/** Stacks puyos on a column and plays out the chain, leaving the results of `resolve`. */
export function fire(a: v128, b: v128, c: v128, code: i32, number: i32, need: i32): i32 {
  const stack = i16x8.mul(and(tops(occupied(a, b, c)), column(number)), lanesOf((1 << need) - 1));
  return resolve(
    or(a, inPlane(stack, code, 0)),
    or(b, inPlane(stack, code, 1)),
    or(c, inPlane(stack, code, 2))
  );
}

/** Every move of the pair that pops, and for a pair of one colour a few that do not. */
export function movesThatMayPop(a: v128, b: v128, c: v128, ups: v128, rights: v128, pair: i32): i32 {
  const filled = occupied(a, b, c);
  const axis = and(cellsOf(a, b, c, pair & 15), VISIBLE);
  if (isDouble(pair)) return movesOnto(filled, around(axis), around(axis));
  const twos = inTwos(ups, rights);
  const threes = inThrees(ups, rights);
  const child = and(cellsOf(a, b, c, pair >> 4), VISIBLE);
  return movesOnto(filled, oneShort(axis, twos, threes), oneShort(child, twos, threes));
}
