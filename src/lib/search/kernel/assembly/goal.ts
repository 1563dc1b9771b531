import {
  FIRST_COLOUR,
  LAST_COLOUR,
  OJAMA,
  and,
  any,
  cellsOf,
  coloured,
  count,
  occupied,
  without,
  xor
} from './bits';
import { LINK_BYTES, LINK_LOG, coloursAmong, restA, restB, restC, setLogging } from './chain';
import { firstGroup, joinsRight, joinsUp } from './groups';

/** In the order of the engine's GOAL_KINDS. */
enum Kind {
  clear,
  totalColours,
  totalCount,
  chain,
  chainAndClear,
  coloursAtOnce,
  countAtOnce,
  groupsAtOnce,
  groupSize
}

// A goal's colour is a colour's code, OJAMA for both kinds of ojama, or one of these.
const EVERYTHING: i32 = 0;
const ANY_COLOUR: i32 = 2;

let kind: Kind = Kind.clear;
let target = 0;
let atLeast = false;
let colour = EVERYTHING;

export function setGoal(newKind: Kind, newTarget: i32, newAtLeast: bool, newColour: i32): void {
  kind = newKind;
  target = newTarget;
  atLeast = newAtLeast;
  colour = newColour;
  setLogging(kind != Kind.clear && kind != Kind.chain && kind != Kind.chainAndClear);
}

function meets(amount: i32): bool {
  return atLeast ? amount >= target : amount == target;
}

function wanted(a: v128, b: v128, c: v128): v128 {
  if (colour == EVERYTHING) return occupied(a, b, c);
  if (colour == OJAMA) return without(xor(a, b), c);
  return colour == ANY_COLOUR ? coloured(a, b, c) : cellsOf(a, b, c, colour);
}

function coloursIn(link: usize): i32 {
  return coloursAmong(v128.load(link), v128.load(link, 16), v128.load(link, 32), v128.load(link, 48));
}

function clearedIn(link: usize): v128 {
  return and(wanted(v128.load(link), v128.load(link, 16), v128.load(link, 32)), v128.load(link, 64));
}

function groupsMeet(link: usize): bool {
  const ups = joinsUp(v128.load(link), v128.load(link, 16), v128.load(link, 32));
  const rights = joinsRight(v128.load(link), v128.load(link, 16), v128.load(link, 32));
  let groups = 0;
  for (let cells = and(clearedIn(link), v128.load(link, 48)); any(cells); groups++) {
    const group = firstGroup(cells, ups, rights);
    if (kind == Kind.groupSize && meets(count(group))) return true;
    cells = xor(cells, group);
  }
  return kind == Kind.groupsAtOnce && meets(groups);
}

/** What a goal that runs across moves has gathered after the last chain: a count, or a set of colours. */
export function tallyAfter(tally: i32, links: i32): i32 {
  if (kind == Kind.totalColours)
    for (let n = 0; n < links; n++) tally |= coloursIn(LINK_LOG + n * LINK_BYTES);
  else if (kind == Kind.totalCount)
    for (let n = 0; n < links; n++) tally += count(clearedIn(LINK_LOG + n * LINK_BYTES));
  return tally;
}

/** Whether the last chain met the goal. */
export function isMet(links: i32, tally: i32): bool {
  if (kind == Kind.chain) return meets(links);
  if (kind == Kind.clear || kind == Kind.chainAndClear)
    return (kind == Kind.clear || meets(links)) && !any(wanted(restA, restB, restC));
  if (kind == Kind.totalColours) return meets(popcnt(tally));
  if (kind == Kind.totalCount) return meets(tally);
  for (let link = LINK_LOG; link < LINK_LOG + links * LINK_BYTES; link += LINK_BYTES) {
    if (kind == Kind.coloursAtOnce) {
      if (meets(popcnt(coloursIn(link)))) return true;
    } else if (kind == Kind.countAtOnce ? meets(count(clearedIn(link))) : groupsMeet(link)) return true;
  }
  return false;
}

/** False for the odd goals that a move can meet without a pop. */
export function needsPop(a: v128, b: v128, c: v128): bool {
  return kind == Kind.clear ? any(wanted(a, b, c)) : target > 0;
}

/** Rules a position out by counting. `toCome` is the address of a byte for each code: how many the queue still holds. */
export function isHopeless(a: v128, b: v128, c: v128, tally: i32, toCome: usize): bool {
  const clears = kind == Kind.clear || kind == Kind.chainAndClear;
  let fours = 0;
  let colours = 0;
  let wantedFours = 0;
  let wantedPuyos = 0;
  for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++) {
    const present = count(cellsOf(a, b, c, code));
    const most = present + <i32>load<u8>(toCome + code);
    const isWanted = colour == code || colour == EVERYTHING || colour == ANY_COLOUR;
    if (most < 4) {
      if (clears && isWanted && present) return true;
      continue;
    }
    fours += most >> 2;
    colours |= 1 << code;
    wantedFours += isWanted ? most >> 2 : 0;
    wantedPuyos += isWanted ? most : 0;
  }
  if (kind == Kind.clear) return false;
  if (kind == Kind.chain || kind == Kind.chainAndClear) return fours < target;
  if (kind == Kind.coloursAtOnce) return popcnt(colours) < target;
  if (kind == Kind.totalColours) return popcnt(colours | tally) < target || popcnt(tally) > target;
  if (kind == Kind.groupsAtOnce) return wantedFours < target;
  if (kind == Kind.groupSize) return wantedPuyos < target;
  const countsOjama = colour == EVERYTHING || colour == OJAMA;
  return tally > target || (!countsOjama && tally + wantedPuyos < target);
}
