// A depth-first search with its stack in memory, so that it can pause at a solution or when its budget is spent.
import { ALL_ROWS, FIELD_BYTES, and, any, hashOf, occupied, or, storeField, tops, xor } from './bits';
import { restA, restB, restC, restRights, restUps } from './chain';
import { isHopeless, isMet, needsPop, tallyAfter } from './goal';
import { distinctMoves, play } from './moves';
import { FIELD, MAX_PAIRS, pairAt } from './shared';
import { movesThatMayPop } from './triggers';

/** After each pair, 2ⁿ − 1 in the lane of a column where n ojama fall. */
export const DROPS = memory.data(MAX_PAIRS * 16, 16);
/** For each depth, how many puyos of each code are still to come. */
const TO_COME = memory.data((MAX_PAIRS + 1) * 8, 16);

/** A frame is a field, then the `Frame` numbers. */
export const FRAME_BYTES: i32 = 80;
export const FRAMES = memory.data(MAX_PAIRS * FRAME_BYTES, 16);
enum Frame {
  tally = 48,
  untried = 52,
  moves = 56,
  move = 60,
  foundBefore = 64
}

// Positions that were searched in vain, kept whole so that a collision cannot lose a solution.
const TABLE_BITS: i32 = 17;
const ENTRY_BYTES: i32 = 64;
/** Nearer to the end than this, searching costs less than remembering. */
const REMEMBERED_FROM: i32 = 2;
let table: usize = 0;
let puzzleNumber = 0;

let pairs = 0;
let depth = 0;
let found = 0;

function entryOf(frame: usize): usize {
  const hash = hashOf(v128.load(frame), v128.load(frame, 16), v128.load(frame, 32));
  return table + ENTRY_BYTES * <i32>(hash & ((1 << TABLE_BITS) - 1));
}

function labelOf(frame: usize): v128 {
  return i32x4(puzzleNumber, <i32>frame, load<i32>(frame, Frame.tally), 0);
}

function wasInVain(frame: usize): bool {
  const entry = entryOf(frame);
  let differs = xor(v128.load(entry, 48), labelOf(frame));
  for (let plane = 0; plane < FIELD_BYTES; plane += 16)
    differs = or(differs, xor(v128.load(entry + plane), v128.load(frame + plane)));
  return !any(differs);
}

function rememberInVain(frame: usize): void {
  const entry = entryOf(frame);
  storeField(entry, v128.load(frame), v128.load(frame, 16), v128.load(frame, 32));
  v128.store(entry, labelOf(frame), 48);
}

/** Goes one level down from the move just played, unless nothing there can win. */
function descend(tally: i32, popped: bool): void {
  const b = restB;
  const c = restC;
  const a = or(restA, and(i16x8.mul(tops(occupied(restA, b, c)), v128.load(DROPS + 16 * depth)), ALL_ROWS));
  const left = pairs - depth - 1;
  const pair = pairAt(depth + 1);
  let moves = distinctMoves(occupied(a, b, c), pair);
  if (left == 1 && needsPop(a, b, c)) moves &= movesThatMayPop(a, b, c, restUps, restRights, pair);
  // Without a pop the counts are those of the level above, which were enough.
  if (!moves || (popped && isHopeless(a, b, c, tally, TO_COME + 8 * (depth + 1)))) return;
  const frame = FRAMES + (depth + 1) * FRAME_BYTES;
  storeField(frame, a, b, c);
  v128.store(frame, i32x4(tally, moves, moves, 0), Frame.tally);
  store<i32>(frame, found, Frame.foundBefore);
  if (left < REMEMBERED_FROM || !wasInVain(frame)) depth++;
}

/** Sets up a search of FIELD, PAIRS and DROPS that starts with one of `firstMoves`. The goal has been set. */
export function startSolving(pairCount: i32, firstMoves: i32): void {
  if (!table) table = (<usize>memory.grow((ENTRY_BYTES << TABLE_BITS) >> 16)) << 16;
  puzzleNumber++;
  pairs = pairCount;
  depth = found = 0;
  store<u64>(TO_COME + 8 * pairs, 0);
  for (let level = pairs - 1; level >= 0; level--) {
    const own = ((<u64>1) << (8 * (pairAt(level) & 15))) + ((<u64>1) << (8 * (pairAt(level) >> 4)));
    store<u64>(TO_COME + 8 * level, load<u64>(TO_COME + 8 * (level + 1)) + own);
  }
  const a = v128.load(FIELD);
  const b = v128.load(FIELD, 16);
  const c = v128.load(FIELD, 32);
  const moves = isHopeless(a, b, c, 0, TO_COME)
    ? 0
    : distinctMoves(occupied(a, b, c), pairAt(0)) & firstMoves;
  storeField(FRAMES, a, b, c);
  v128.store(FRAMES, i32x4(0, moves, moves, 0), Frame.tally);
}

/** Returns a solution's length, with its moves in the frames; 0 when the budget of moves is spent; -1 at the end. */
export function solveOn(budget: i32): i32 {
  while (budget-- > 0) {
    const frame = FRAMES + depth * FRAME_BYTES;
    const untried = load<i32>(frame, Frame.untried);
    if (!untried) {
      if (!depth) return -1;
      if (pairs - depth >= REMEMBERED_FROM && load<i32>(frame, Frame.foundBefore) == found)
        rememberInVain(frame);
      depth--;
      continue;
    }
    store<i32>(frame, untried & (untried - 1), Frame.untried);
    store<i32>(frame, ctz(untried), Frame.move);
    const links = play(
      v128.load(frame),
      v128.load(frame, 16),
      v128.load(frame, 32),
      pairAt(depth),
      ctz(untried)
    );
    const tally = tallyAfter(load<i32>(frame, Frame.tally), links);
    if (isMet(links, tally)) {
      found++;
      return depth + 1;
    }
    if (depth + 1 < pairs) descend(tally, links > 0);
  }
  return 0;
}

/** Roughly how much of the search is done, from 0 to 1. */
export function solvedShare(): f64 {
  let share: f64 = 0;
  let part: f64 = 1;
  for (let level = 0; level <= depth; level++) {
    const frame = FRAMES + level * FRAME_BYTES;
    const moves = popcnt(load<i32>(frame, Frame.moves));
    part /= max(moves, 1);
    share += part * (moves - popcnt(load<i32>(frame, Frame.untried)) - i32(level < depth));
  }
  return share;
}
