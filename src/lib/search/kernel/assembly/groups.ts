// Groups of all colours are found at once, from two sets: the cells joined to the one above, and to the one on the right.
import { VISIBLE, and, any, coloured, count, down, left, or, right, up, without, xor } from './bits';

export function joinsUp(a: v128, b: v128, c: v128): v128 {
  const differs = or(or(xor(a, down(a)), xor(b, down(b))), xor(c, down(c)));
  return without(down(and(coloured(a, b, c), VISIBLE)), differs);
}

export function joinsRight(a: v128, b: v128, c: v128): v128 {
  const differs = or(or(xor(a, left(a)), xor(b, left(b))), xor(c, left(c)));
  return without(and(coloured(a, b, c), VISIBLE), differs);
}

/** The cells that are joined to any of `cells`. */
export function joinedTo(cells: v128, ups: v128, rights: v128): v128 {
  return or(
    or(up(and(cells, ups)), and(down(cells), ups)),
    or(right(and(cells, rights)), and(left(cells), rights))
  );
}

export function withTwoJoins(ups: v128, rights: v128): v128 {
  const downs = up(ups);
  const lefts = right(rights);
  return or(or(and(ups, downs), and(rights, lefts)), and(or(ups, downs), or(rights, lefts)));
}

/** A group of four holds a cell with three joins, or two joined cells with two each. The rest of it touches those. */
export function coresOf(ups: v128, rights: v128): v128 {
  const downs = up(ups);
  const lefts = right(rights);
  const threes = or(and(and(ups, downs), or(rights, lefts)), and(and(rights, lefts), or(ups, downs)));
  const twos = withTwoJoins(ups, rights);
  return or(threes, and(twos, joinedTo(twos, ups, rights)));
}

/** The group that holds the first of `cells`. */
export function firstGroup(cells: v128, ups: v128, rights: v128): v128 {
  const low = i64x2.extract_lane(cells, 0);
  const high = low ? 0 : i64x2.extract_lane(cells, 1);
  let group = i64x2(low & -low, high & -high);
  for (let more = group; any(more); group = or(group, more))
    more = without(joinedTo(group, ups, rights), group);
  return group;
}

/** The cells of every group of at least `size`, found one group at a time. */
export function groupsOfSize(ups: v128, rights: v128, size: i32): v128 {
  let found = i32x4.splat(0);
  for (let rest = or(ups, rights); any(rest);) {
    const group = firstGroup(rest, ups, rights);
    if (count(group) >= size) found = or(found, group);
    rest = without(rest, group);
  }
  return found;
}
