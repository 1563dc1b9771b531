// A move is 4 × column + direction (up, right, down, left), and a set of moves is a bit mask.
// A pair is the axis's code, with the child's four bits higher.
import { ALL_ROWS, and, column, columnsOf, inPlane, occupied, or, tops, up } from './bits';
import { resolve } from './chain';

export const MOVE_SLOTS: i32 = 28;
export const UP: i32 = 0;
export const DOWN: i32 = 2;
const UP_OR_RIGHT: i32 = 0x3333333;
const START: i32 = 1 << 3;
const COLUMNS: i32 = 0b1111110;

function columnsReaching(filled: v128, row: i32): i32 {
  return i16x8.bitmask(i16x8.shl(filled, 16 - row));
}

/** The unbroken run of open columns around the third. */
function runOf(open: i32): i32 {
  let run = open & START;
  for (let step = 0; step < 3; step++) run |= ((run << 1) | (run >> 1)) & open;
  return run;
}

export function isChoked(filled: v128): bool {
  return (columnsReaching(filled, 12) & START) != 0;
}

/** A pair gets over a 12-high column by a floor kick on an 11-high one, or by a quick turn where it appears. */
export function reachableColumns(filled: v128): i32 {
  const tall = columnsReaching(filled, 12);
  if (!tall) return COLUMNS;
  const low = runOf(COLUMNS & ~tall);
  const climbs = low == START || (low & columnsReaching(filled, 11)) != 0;
  return climbs ? runOf(COLUMNS & ~columnsReaching(filled, 13)) : low;
}

/** Moves bit n to bit 4n: from a set of columns to their upward moves. */
function spread(columns: i32): i32 {
  let bits = (columns | (columns << 12)) & 0x000f000f;
  bits = (bits | (bits << 6)) & 0x03030303;
  return (bits | (bits << 3)) & 0x11111111;
}

export function legalMoves(filled: v128): i32 {
  const columns = reachableColumns(filled);
  const ups = spread(columns);
  const downs = spread(columns & ~columnsReaching(filled, 12));
  return ups | ((ups & (ups >> 4)) << 1) | (downs << 2) | ((ups & (ups << 4)) << 3);
}

export function isDouble(pair: i32): bool {
  return (pair & 15) == pair >> 4;
}

/** The legal moves that give different fields. */
export function distinctMoves(filled: v128, pair: i32): i32 {
  return legalMoves(filled) & (isDouble(pair) ? UP_OR_RIGHT : -1);
}

/** The moves that put the axis on one of `axisCells`, or the child on one of `childCells`. */
export function movesOnto(filled: v128, axisCells: v128, childCells: v128): i32 {
  const first = tops(filled);
  const axis = spread(columnsOf(and(first, axisCells)));
  const child = spread(columnsOf(and(first, childCells)));
  const axisAbove = spread(columnsOf(and(up(first), axisCells)));
  const childAbove = spread(columnsOf(and(up(first), childCells)));
  return (
    axis |
    childAbove |
    ((axis | (child >> 4)) << 1) |
    ((child | axisAbove) << 2) |
    ((axis | (child << 4)) << 3)
  );
}

export function childColumn(move: i32): i32 {
  return (move >> 2) + (move & 1) * (2 - (move & 3));
}

/** Lands a pair and plays out its chain, leaving the results of `resolve`. */
export function play(a: v128, b: v128, c: v128, pair: i32, move: i32): i32 {
  const first = tops(occupied(a, b, c));
  const second = and(up(first), ALL_ROWS);
  const axis = and((move & 3) == DOWN ? second : first, column(move >> 2));
  const child = and((move & 3) == UP ? second : first, column(childColumn(move)));
  return resolve(
    or(a, or(inPlane(axis, pair, 0), inPlane(child, pair, 4))),
    or(b, or(inPlane(axis, pair, 1), inPlane(child, pair, 5))),
    or(c, or(inPlane(axis, pair, 2), inPlane(child, pair, 6)))
  );
}
