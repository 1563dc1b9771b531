// What a player might notice about one placement, as a list of numbered traits. ../taste.json has a weight for each.
import {
  FIRST_COLOUR,
  LAST_COLOUR,
  OJAMA,
  FIELD_BYTES,
  cellsOf,
  count,
  heightsOf,
  occupied,
  storeField,
  tops
} from './bits';
import { restA, restB, restC } from './chain';
import { joinsRight, joinsUp } from './groups';
import { DOWN, UP, childColumn, play } from './moves';
import { pairAt } from './shared';
import { anyNeed, fire, inThrees, inTwos, needIn, poppingColumns } from './triggers';

// Each kind of trait has a block of numbers, which starts where the one before it ends.
const CELL: i32 = 0;
const RISE: i32 = CELL + 6 * 14;
const NEAR: i32 = RISE + 6 * 12;
const NEAR_BY_CELL: i32 = NEAR + 30;
const RING: i32 = NEAR_BY_CELL + 36 * 30;
const RING_BY_CELL: i32 = RING + 256;
const NEIGHBOURS: i32 = RING_BY_CELL + 24 * 256;
const BENEATH: i32 = NEIGHBOURS + 512;
const STEP: i32 = BENEATH + 36 * 8;
const TWO_STEPS: i32 = STEP + 3 * 5 * 9;
const SPLIT: i32 = TWO_STEPS + 4 * 49;
const POP: i32 = SPLIT + 3 * 6;
const TRIGGER: i32 = POP + 5;
const CHAIN: i32 = TRIGGER + 6 * 3 * 4;
const COMING: i32 = CHAIN + 8 * 8;
const HALVES: i32 = COMING + 4 * 4 * 8;
export const TRAIT_COUNT: i32 = HALVES + 2 * 8 * 8;

export const TRAITS = memory.data(256 * 2, 16);
/** The field that the move leaves. */
export const LEFT = memory.data(FIELD_BYTES, 16);
let listed = 0;
let inView = 0;

export function setPairsInView(pairs: i32): void {
  inView = pairs;
}

// Sets of cells with spare lanes on either side, so that a column beyond a wall reads as empty.
const OWN = memory.data(48, 16) + 16;
const FILLED = memory.data(16, 16);
const TWOS = memory.data(16, 16);
const THREES = memory.data(16, 16);
const OJAMA_CELLS = memory.data(16, 16);
const HEIGHTS = memory.data(16, 16);

function note(trait: i32): void {
  store<u16>(TRAITS + 2 * listed++, trait);
}

function lane(set: usize, column: i32): i32 {
  return load<u16>(set + 2 * column);
}

function has(set: usize, column: i32, row: i32): i32 {
  return (lane(set, column) >> row) & 1;
}

function clamp(value: i32, most: i32): i32 {
  return max(-most, min(most, value)) + most;
}

/** 0 for nothing, 1 for a wall or ojama, then a group of one to three of another colour, then of this one. */
function neighbour(column: i32, row: i32): i32 {
  if (column < 1 || column > 6 || row < 0 || has(OJAMA_CELLS, column, row)) return 1;
  if (!has(FILLED, column, row)) return 0;
  return 2 + 3 * has(OWN, column, row) + has(TWOS, column, row) + has(THREES, column, row);
}

/** How many of a pair's puyos have a colour, or 3 if the pair is not in view. */
function countIn(depth: i32, code: i32): i32 {
  if (depth >= inView) return 3;
  return i32((pairAt(depth) & 15) == code) + i32(pairAt(depth) >> 4 == code);
}

/** Rows count from 0. OWN holds the puyos of this half's colour. */
function noteHalf(column: i32, row: i32, total: i32, code: i32, depth: i32): i32 {
  const cell = 6 * min(row, 5) + column - 1;
  note(CELL + 6 * min(row, 13) + column - 1);
  note(RISE + 6 * min(11, max(0, row - total / 6 + 4)) + column - 1);
  for (let across = 0; across < 5; across++)
    for (let rows = ((lane(OWN, column + across - 2) << 3) >> row) & 63; rows; rows &= rows - 1) {
      note(NEAR + 6 * across + ctz(rows));
      note(NEAR_BY_CELL + 30 * cell + 6 * across + ctz(rows));
    }
  const left = ((lane(OWN, column - 1) << 1) >> row) & 7;
  const right = ((lane(OWN, column + 1) << 1) >> row) & 7;
  const middle = (lane(OWN, column) << 1) >> row;
  const ring = left | (right << 3) | ((middle & 1) << 6) | ((middle & 4) << 5);
  note(RING + ring);
  note(RING_BY_CELL + 256 * (6 * min(row, 3) + column - 1) + ring);
  const beneath = neighbour(column, row - 1);
  note(NEIGHBOURS + 64 * beneath + 8 * neighbour(column - 1, row) + neighbour(column + 1, row));
  note(BENEATH + 8 * cell + beneath);
  const company = max(beneath, max(neighbour(column - 1, row), neighbour(column + 1, row)));
  note(COMING + 32 * countIn(depth + 1, code) + 8 * countIn(depth + 2, code) + company);
  return company;
}

/** Each way to set a chain off, and the longest of them. */
function noteTriggers(a: v128, b: v128, c: v128, total: i32): void {
  const ups = joinsUp(a, b, c);
  const rights = joinsRight(a, b, c);
  const first = tops(occupied(a, b, c));
  let longest = 0;
  for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++) {
    const popping = poppingColumns(cellsOf(a, b, c, code), inTwos(ups, rights), inThrees(ups, rights), first);
    for (let columns = anyNeed(popping); columns; columns &= columns - 1) {
      const need = needIn(popping, ctz(columns));
      const links = fire(a, b, c, code, ctz(columns), need);
      note(TRIGGER + 12 * (ctz(columns) - 1) + 4 * (need - 1) + min(3, max(links - 1, 0)));
      longest = max(longest, links);
    }
  }
  note(CHAIN + 8 * min(7, total >> 2) + min(7, longest));
}

function noteSkyline(stage: i32): void {
  v128.store(HEIGHTS, heightsOf(occupied(restA, restB, restC)));
  let last = 0;
  for (let column = 1; column < 6; column++) {
    const step = lane(HEIGHTS, column + 1) - lane(HEIGHTS, column);
    note(STEP + 45 * stage + 9 * (column - 1) + clamp(step, 4));
    if (column > 1) note(TWO_STEPS + 49 * (column - 2) + 7 * clamp(last, 3) + clamp(step, 3));
    last = step;
  }
}

function showColour(cells: v128, alsoOther: bool, column: i32, row: i32): void {
  v128.store(OWN, cells);
  if (alsoOther) store<u16>(OWN + 2 * column, lane(OWN, column) | (1 << row));
}

/** Lists a move's traits in TRAITS and returns how many there are. */
export function listTraitsOf(a: v128, b: v128, c: v128, depth: i32, move: i32): i32 {
  const pair = pairAt(depth);
  const filled = occupied(a, b, c);
  const ups = joinsUp(a, b, c);
  const rights = joinsRight(a, b, c);
  v128.store(FILLED, filled);
  v128.store(TWOS, inTwos(ups, rights));
  v128.store(THREES, inThrees(ups, rights));
  v128.store(OJAMA_CELLS, cellsOf(a, b, c, OJAMA));
  v128.store(HEIGHTS, heightsOf(filled));
  const total = count(filled);
  const stage = min(2, total / 12);
  const axisColumn = move >> 2;
  const otherColumn = childColumn(move);
  const axisRow = lane(HEIGHTS, axisColumn) + i32((move & 3) == DOWN);
  const otherRow = lane(HEIGHTS, otherColumn) + i32((move & 3) == UP);
  const alike = (pair & 15) == pair >> 4;

  listed = 0;
  showColour(cellsOf(a, b, c, pair & 15), alike, otherColumn, otherRow);
  const first = noteHalf(axisColumn, axisRow, total, pair & 15, depth);
  showColour(cellsOf(a, b, c, pair >> 4), alike, axisColumn, axisRow);
  const second = noteHalf(otherColumn, otherRow, total, pair >> 4, depth);
  note(HALVES + 64 * i32(axisColumn == otherColumn) + 8 * max(first, second) + min(first, second));
  note(SPLIT + 6 * stage + (axisColumn == otherColumn ? 4 + i32(alike) : min(3, abs(axisRow - otherRow))));
  const links = play(a, b, c, pair, move);
  note(POP + (count(occupied(restA, restB, restC)) ? min(links, 3) : 4));
  noteSkyline(stage);
  const x = restA;
  const y = restB;
  const z = restC;
  noteTriggers(x, y, z, total);
  storeField(LEFT, x, y, z);
  return listed;
}
