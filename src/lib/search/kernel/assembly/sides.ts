// The two sides of a match, as the caller describes them. Side 0 is the one that is advised. Times are frames from now.
import { ALL_ROWS, and, heightsOf, lanesOf, tops } from './bits';
import { DOWN, childColumn } from './moves';

/** A side is a field, then these numbers, in the order of `loadSides` in ../../rival/sides.ts, then its pairs. */
export enum Side {
  free = 48,
  headStart = 52,
  final = 56,
  coming = 60,
  dueAt = 64,
  dropsFirst = 68,
  lag = 72,
  visible = 76,
  rate = 80,
  pairs = 96
}
export const MAX_DEPTH: i32 = 32;
export const SIDE_BYTES: i32 = Side.pairs + MAX_DEPTH;
export const SIDES = memory.data(2 * SIDE_BYTES, 16);

export const MAX_DROP: i32 = 30;
export const ALL_CLEAR_POINTS: i32 = 2100;
const SPLIT_FRAMES = memory.data<u8>([0, 19, 24, 28, 31, 34, 37, 40, 42, 44, 46, 48, 50, 50]);
const HEIGHTS = memory.data(16, 16);
/** Each column's turn to take an odd ojama, on one guess. */
export const ODD_TURNS = memory.data(16, 16);

export function sideAt(seat: i32): usize {
  return SIDES + seat * SIDE_BYTES;
}

export function waitingFor(side: usize): i32 {
  return load<i32>(side, Side.final) + load<i32>(side, Side.coming);
}

export function moveFrames(filled: v128, move: i32): i32 {
  v128.store(HEIGHTS, heightsOf(filled));
  const axis: i32 = load<i16>(HEIGHTS + 2 * (move >> 2));
  const child: i32 = load<i16>(HEIGHTS + 2 * childColumn(move));
  const row = max(axis, child) + 1 + i32((move & 3) == DOWN);
  return 28 + 2 * max(0, 12 - row) + 2 * abs((move >> 2) - 3) + load<u8>(SPLIT_FRAMES + abs(axis - child));
}

/** Links last 55 to 100 frames, and the kernel does not measure their falls. */
export function chainFrames(links: i32): i32 {
  return links ? 82 * links - 12 : 0;
}

export const DROP_FRAMES: i32 = 40;

/** The cells that a drop of ojama fills. */
export function dropCells(filled: v128, ojama: i32): v128 {
  const rows = lanesOf(1 << (ojama / 6));
  const odd = i16x8.lt_s(v128.load(ODD_TURNS), lanesOf(ojama % 6));
  const stack = i16x8.sub(i16x8.add(rows, and(rows, odd)), lanesOf(1));
  return and(i16x8.mul(tops(filled), stack), ALL_ROWS);
}
