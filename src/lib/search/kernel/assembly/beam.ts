import { FIELD_BYTES, and, column, count, hashOf, occupied, storeField } from './bits';
import { chainPopped, chainScore, restA, restB, restC, restRights, restUps } from './chain';
import { Weight, evaluate, weigh } from './evaluate';
import { formValue, hasForm } from './form';
import { MOVE_SLOTS, childColumn, distinctMoves, isChoked, play } from './moves';
import { FIELD, pairAt } from './shared';

const MAX_WIDTH: i32 = 1024;
/** A chain this long ends its line: it is recorded, and what it leaves is not built on. */
const SPENT_LINKS: i32 = 3;

// A node is a field, then the cost of the way there, then the first move of that way.
const NODE_BYTES: i32 = 64;
const COST: i32 = 48;
const ROOT_MOVE: i32 = 52;
const LAYERS = memory.data(2 * MAX_WIDTH * NODE_BYTES, 16);
/** The next layer's nodes as value × 2³² + slot, the worst on top. */
const HEAP = memory.data((MAX_WIDTH + 1) * 8, 16);
const SEEN = memory.data(MAX_WIDTH * 32 * 8, 16);

/** For each first move, the best chain below it: the field before it is fired, then the `Found` numbers. */
export const RESULT_BYTES: i32 = 80;
export const RESULTS = memory.data(MOVE_SLOTS * RESULT_BYTES, 16);
enum Found {
  worth = 48,
  score = 52,
  links = 56,
  depth = 60,
  move = 64,
  survived = 68,
  value = 72,
  standing = 76
}
/** For each first move, the value of its best field in the layer being made. */
const LEADERS = memory.data(MOVE_SLOTS * 4, 16);
/** A first move whose lines have all left the beam counts as this far behind. */
const FAR_BEHIND: i32 = 4000;
const NO_LINE: i32 = -0x40000000;

let size = 0;
let seenMask: u32 = 0;
let stamp: u64 = 0;

function isNew(a: v128, b: v128, c: v128): bool {
  const hash = hashOf(a, b, c);
  const at = SEEN + 8 * ((<u32>hash) & seenMask);
  const known = load<u64>(at) == hash + stamp;
  store<u64>(at, hash + stamp);
  return !known;
}

function heapAt(place: i32): i64 {
  return load<i64>(HEAP + 8 * place);
}

/** The slot for a node of this value, or -1 if the beam is full of better ones. */
function admit(value: i32, width: i32): i32 {
  let place = 1;
  const full = size == width;
  if (full && value <= <i32>(heapAt(1) >> 32)) return -1;
  const slot = full ? <i32>heapAt(1) : size++;
  const entry = ((<i64>value) << 32) | slot;
  if (full)
    for (let child = 2; child <= size; child = 2 * place) {
      if (child < size && heapAt(child + 1) < heapAt(child)) child++;
      if (heapAt(child) >= entry) break;
      store<i64>(HEAP + 8 * place, heapAt(child));
      place = child;
    }
  else
    for (place = size; place > 1 && heapAt(place >> 1) > entry; place >>= 1)
      store<i64>(HEAP + 8 * place, heapAt(place >> 1));
  store<i64>(HEAP + 8 * place, entry);
  return slot;
}

function isSplit(filled: v128, move: i32): bool {
  return count(and(filled, column(move >> 2))) != count(and(filled, column(childColumn(move))));
}

function expand(node: usize, next: usize, depth: i32, width: i32, enough: i32, discount: f32): void {
  const a = v128.load(node);
  const b = v128.load(node, 16);
  const c = v128.load(node, 32);
  const filled = occupied(a, b, c);
  const pair = pairAt(depth);
  for (let moves = distinctMoves(filled, pair); moves; moves &= moves - 1) {
    const move = ctz(moves);
    const links = play(a, b, c, pair, move);
    const x = restA;
    const y = restB;
    const z = restC;
    if (isChoked(occupied(x, y, z))) continue;
    const rootMove = depth ? load<i32>(node, ROOT_MOVE) : move;
    const result = RESULTS + rootMove * RESULT_BYTES;
    store<i32>(
      result,
      max(load<i32>(result, Found.survived), links >= SPENT_LINKS ? 99 : depth + 1),
      Found.survived
    );
    const worth = <i32>(<f32>min(chainScore, enough) * discount);
    if (worth > load<i32>(result, Found.worth)) {
      memory.copy(result, node, FIELD_BYTES);
      v128.store(result, i32x4(worth, chainScore, links, depth), Found.worth);
      store<i32>(result, move, Found.move);
    }
    if (links >= SPENT_LINKS || !isNew(x, y, z)) continue;

    const cost =
      load<i32>(node, COST) +
      weigh(Weight.waste, chainPopped) +
      weigh(Weight.split, i32(isSplit(filled, move)));
    const value = cost + evaluate(x, y, z, restUps, restRights) + (hasForm() ? formValue(x, y, z) : 0);
    store<i32>(LEADERS + 4 * rootMove, max(value, load<i32>(LEADERS + 4 * rootMove)));
    if (!depth) store<i32>(result, value, Found.value);
    const slot = admit(value, width);
    if (slot < 0) continue;
    const child = next + slot * NODE_BYTES;
    storeField(child, x, y, z);
    store<i32>(child, cost, COST);
    store<i32>(child, rootMove, ROOT_MOVE);
  }
}

function noteStandings(): void {
  let best = NO_LINE;
  for (let move = 0; move < MOVE_SLOTS; move++) best = max(best, load<i32>(LEADERS + 4 * move));
  for (let move = 0; move < MOVE_SLOTS; move++) {
    const result = RESULTS + move * RESULT_BYTES;
    const behind = min(FAR_BEHIND, best - load<i32>(LEADERS + 4 * move));
    store<i32>(result, load<i32>(result, Found.standing) - behind, Found.standing);
  }
}

/**
 * Plays `depth` pairs on the field, keeping the best `width` fields after each.
 * A chain is worth its score, up to `enough`, times `patience` for each move until it is fired.
 */
export function beam(width: i32, depth: i32, enough: i32, patience: f32): void {
  let layer = LAYERS;
  let next = LAYERS + MAX_WIDTH * NODE_BYTES;
  let discount: f32 = 1;
  memory.fill(RESULTS, 0, MOVE_SLOTS * RESULT_BYTES);
  memory.copy(layer, FIELD, FIELD_BYTES);
  store<i32>(layer, 0, COST);
  seenMask = (64 << (31 - clz(min(width, MAX_WIDTH >> 1)))) - 1;
  size = 1;
  for (let level = 0; level < depth; level++) {
    const nodes = size;
    size = 0;
    stamp++;
    for (let move = 0; move < MOVE_SLOTS; move++) store<i32>(LEADERS + 4 * move, NO_LINE);
    for (let node = 0; node < nodes; node++)
      expand(layer + node * NODE_BYTES, next, level, width, enough, discount);
    noteStandings();
    const done = layer;
    layer = next;
    next = done;
    discount *= patience;
  }
}
