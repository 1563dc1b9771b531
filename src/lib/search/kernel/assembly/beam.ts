import { FIELD_BYTES, and, column, count, occupied, storeField } from './bits';
import { chainPopped, chainScore, restA, restB, restC, restRights, restUps } from './chain';
import { Weight, evaluate, weigh } from './evaluate';
import { formValue, hasForm } from './form';
import { NODE_BYTES, admit, beginLayer, isNew, layerAt, layerSize } from './layers';
import { MOVE_SLOTS, childColumn, distinctMoves, isChoked, play } from './moves';
import { FIELD, pairAt } from './shared';

/** A chain this long ends its line: it is recorded, and what it leaves is not built on. */
const SPENT_LINKS: i32 = 3;

// A node is a field, then the cost of the way there, then the first move of that way.
const COST: i32 = 48;
const ROOT_MOVE: i32 = 52;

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
    if (links >= SPENT_LINKS || !isNew(x, y, z, 0)) continue;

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
  let discount: f32 = 1;
  memory.fill(RESULTS, 0, MOVE_SLOTS * RESULT_BYTES);
  memory.copy(layerAt(0), FIELD, FIELD_BYTES);
  store<i32>(layerAt(0), 0, COST);
  for (let level = 0; level < depth; level++) {
    const nodes = level ? layerSize() : 1;
    beginLayer(width);
    for (let move = 0; move < MOVE_SLOTS; move++) store<i32>(LEADERS + 4 * move, NO_LINE);
    for (let node = 0; node < nodes; node++)
      expand(layerAt(level) + node * NODE_BYTES, layerAt(level + 1), level, width, enough, discount);
    noteStandings();
    discount *= patience;
  }
}
