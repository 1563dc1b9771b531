import {
  FIRST_COLOUR,
  LAST_COLOUR,
  VISIBLE,
  and,
  any,
  cellsOf,
  count,
  down,
  left,
  or,
  right,
  storeField,
  up,
  without,
  xor
} from './bits';
import { coresOf, firstGroup, groupsOfSize, joinedTo, joinsRight, joinsUp } from './groups';

const COLOUR_BONUS = memory.data<u8>([0, 0, 3, 6, 12, 24]);
const GROUP_BONUS = memory.data<u8>([0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 10]);

/** While `logging` is on, each link leaves its field, then the cells that popped, then all that were cleared. */
export const LINK_BYTES: i32 = 80;
export const LINK_LOG = memory.data(20 * LINK_BYTES, 16);
let logging = false;

export function setLogging(on: bool): void {
  logging = on;
}

// What the last call of `resolve` left.
export let restA = i32x4.splat(0);
export let restB = i32x4.splat(0);
export let restC = i32x4.splat(0);
export let restUps = i32x4.splat(0);
export let restRights = i32x4.splat(0);
export let chainScore: i32 = 0;
export let chainPopped: i32 = 0;

/** Bit n is set when the colour with code n is among the cells. */
export function coloursAmong(a: v128, b: v128, c: v128, cells: v128): i32 {
  let colours = 0;
  for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++)
    colours |= i32(any(and(cellsOf(a, b, c, code), cells))) << code;
  return colours;
}

function bonusOfSeveral(a: v128, b: v128, c: v128, popped: v128, ups: v128, rights: v128): i32 {
  let bonus: i32 = load<u8>(COLOUR_BONUS + popcnt(coloursAmong(a, b, c, popped)));
  while (any(popped)) {
    const group = firstGroup(popped, ups, rights);
    bonus += load<u8>(GROUP_BONUS + min(count(group), 11));
    popped = xor(popped, group);
  }
  return bonus;
}

let popSize = 4;

/** At any size but 4, only the number of links is right. */
export function setPopSize(size: i32): void {
  popSize = size;
}

/** Plays out a settled field and returns the number of links. */
export function resolve(a: v128, b: v128, c: v128): i32 {
  let links = 0;
  let score = 0;
  let total = 0;
  while (true) {
    const ups = joinsUp(a, b, c);
    const rights = joinsRight(a, b, c);
    const cores = popSize == 4 ? coresOf(ups, rights) : groupsOfSize(ups, rights, popSize);
    if (!any(cores)) {
      restUps = ups;
      restRights = rights;
      break;
    }
    const popped = or(cores, joinedTo(cores, ups, rights));
    const size = count(popped);
    let base = 10 * size;
    let bonus = links < 3 ? 8 * links : 32 * (links - 2);
    bonus += size < 8 ? <i32>load<u8>(GROUP_BONUS + size) : bonusOfSeveral(a, b, c, popped, ups, rights);

    const logged = LINK_LOG + links * LINK_BYTES;
    if (logging) storeField(logged, a, b, c);
    let cleared = popped;
    const nuisance = and(without(xor(a, b), c), VISIBLE);
    if (any(nuisance)) {
      const vertical = or(up(popped), down(popped));
      const sideways = or(left(popped), right(popped));
      const touched = and(nuisance, or(vertical, sideways));
      const twice = or(
        and(vertical, sideways),
        or(and(up(popped), down(popped)), and(left(popped), right(popped)))
      );
      const hard = and(touched, b);
      const cracked = without(hard, twice);
      base += 10 * count(cracked) + 60 * count(and(hard, twice));
      cleared = or(popped, without(touched, cracked));
      a = or(a, cracked);
      b = without(b, cracked);
    }
    if (logging) {
      v128.store(logged, popped, 48);
      v128.store(logged, cleared, 64);
    }
    score += base * max(1, min(bonus, 999));
    total += size;
    links++;

    // Each round closes the lowest hole of every column.
    do {
      const above = or(cleared, i16x8.neg(cleared));
      a = v128.bitselect(down(a), a, above);
      b = v128.bitselect(down(b), b, above);
      c = v128.bitselect(down(c), c, above);
      cleared = and(down(cleared), above);
    } while (any(cleared));
  }
  restA = a;
  restB = b;
  restC = c;
  chainScore = score;
  chainPopped = total;
  return links;
}
