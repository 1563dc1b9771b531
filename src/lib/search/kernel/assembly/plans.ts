// What a side could do on one guess at the pairs: for each first move, depth and size of chain, the line that leaves most.
import { storeField } from './bits';
import { MOVE_SLOTS } from './moves';
import { MAX_DEPTH } from './sides';

/** A line is a field, then these. As far as `fallen` it fits a node of the beam. */
export enum Line {
  cost = 48,
  /** The first three moves, five bits each. */
  moves = 52,
  /** When the next pair appears. */
  free = 54,
  /** What its chains have scored against the tray. */
  points = 56,
  fallen = 60,
  value = 64,
  depth = 68,
  links = 72,
  /** When its last pair appears, and lands. */
  appears = 76,
  fired = 80,
  /** The ojama that had fallen before its last pair. */
  fallenBefore = 84,
  headStart = 88,
  isSummed = 92,
  summary = 96
}
export const PLAN_BYTES: i32 = 192;
const MOST_PLANS: i32 = 2048;
const SIZES: i32 = 20;
const PLANS = memory.data(2 * MOST_PLANS * PLAN_BYTES, 16);
const COUNTS = memory.data(8, 4);
const INDEX_BYTES: i32 = MOVE_SLOTS * MAX_DEPTH * SIZES * 2;
const INDEX = memory.data(INDEX_BYTES, 16);

export function beginPlans(seat: i32): void {
  memory.fill(INDEX, 0, INDEX_BYTES);
  store<i32>(COUNTS + 4 * seat, 0);
}

export function planCount(seat: i32): i32 {
  return load<i32>(COUNTS + 4 * seat);
}

export function planAt(seat: i32, number: i32): usize {
  return PLANS + (seat * MOST_PLANS + number) * PLAN_BYTES;
}

/** Two sizes to each doubling of the score, from 1 for a single link. A line that ends with no pop has size 0. */
export function sizeOf(score: i32): i32 {
  if (!score) return 0;
  const steps = (score >> 6) + 2;
  const doublings = 31 - clz(steps);
  return min(SIZES - 1, 2 * doublings + ((steps >> (doublings - 1)) & 1) - 1);
}

/** Where to write a line of this value, with its field in place; or 0 if a better one of its kind is known. */
export function keepPlan(
  seat: i32,
  first: i32,
  depth: i32,
  size: i32,
  value: i32,
  a: v128,
  b: v128,
  c: v128
): usize {
  const entry = INDEX + 2 * ((first * MAX_DEPTH + depth) * SIZES + size);
  let number: i32 = load<u16>(entry);
  if (number && value <= load<i32>(planAt(seat, number - 1), Line.value)) return 0;
  if (!number) {
    number = planCount(seat) + 1;
    if (number > MOST_PLANS) return 0;
    store<u16>(entry, number);
    store<i32>(COUNTS + 4 * seat, number);
  }
  const plan = planAt(seat, number - 1);
  storeField(plan, a, b, c);
  store<i32>(plan, value, Line.value);
  store<i32>(plan, depth, Line.depth);
  store<i32>(plan, 0, Line.isSummed);
  return plan;
}
