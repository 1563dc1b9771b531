// The best chain within eight added puyos: a beam that adds one key puyo a level, and fires a trigger on each field.
// Trying every trigger is what costs, so only the first key puyos are tried with all. A later node keeps its parent's.
import {
  FIRST_COLOUR,
  LAST_COLOUR,
  VISIBLE,
  and,
  any,
  cellsOf,
  column,
  count,
  inPlane,
  occupied,
  or,
  storeField,
  tops
} from './bits';
import { chainScore, restA, restB, restC, restRights, restUps } from './chain';
import { coresOf, joinsRight, joinsUp } from './groups';
import { MAX_WIDTH, NODE_BYTES, admit, beginLayer, isNew, layerAt, layerSize } from './layers';
import { isChoked, reachableColumns } from './moves';
import { FIELD } from './shared';
import { anyNeed, fire, inThrees, inTwos, needIn, poppingColumns } from './triggers';

const MOST_ADDED: i32 = 8;
/** A link is worth four added puyos. */
const LINK: i32 = 4;
const KEYS_WITH_EVERY_TRIGGER: i32 = 2;

// An added puyo, or a trigger, is 8 × column + colour. A node holds its key puyos, a byte each, and then its trigger.
const KEYS: i32 = 48;
const TRIGGER: i32 = 56;
const EVERY_TRIGGER: i32 = 0;

/** The answer: a byte for each puyo, in the order that they are dropped. */
export const ADDED = memory.data(MOST_ADDED, 8);
let addedCount = 0;
let bestWorth: i64 = 0;
let colours = 0;
let width = 0;

/** How near the field that the last chain left is to going on, where 16 is worth one added puyo. */
function promiseOfRest(): i32 {
  const first = tops(occupied(restA, restB, restC));
  const twos = inTwos(restUps, restRights);
  const threes = inThrees(restUps, restRights);
  let popping = 0;
  for (let rest = colours; rest; rest &= rest - 1)
    popping |= poppingColumns(and(cellsOf(restA, restB, restC, ctz(rest)), VISIBLE), twos, threes, first);
  const nearness = popping & 0xff ? 32 : popping & 0xff00 ? 16 : 0;
  return nearness + 3 * (count(restUps) + count(restRights)) + 4 * count(occupied(restA, restB, restC));
}

function keep(a: v128, b: v128, c: v128, keys: u64, level: i32, trigger: i32, value: i32): void {
  const slot = admit(value, trigger ? width : MAX_WIDTH);
  if (slot < 0) return;
  const node = layerAt(level) + slot * NODE_BYTES;
  storeField(node, a, b, c);
  store<u64>(node, keys, KEYS);
  store<i32>(node, trigger, TRIGGER);
}

/** Of two chains with the same net links, the one with fewer puyos wins, and then the higher score. */
function noteChain(keys: u64, level: i32, trigger: i32, need: i32, net: i32): void {
  const worth = ((<i64>(16 * net + MOST_ADDED - level - need)) << 32) | chainScore;
  if (worth <= bestWorth) return;
  bestWorth = worth;
  addedCount = level + need;
  store<u64>(ADDED, keys);
  for (let nth = level; nth < addedCount; nth++) store<u8>(ADDED + nth, trigger);
}

/** Fires the `wanted` trigger on a field that holds `level` key puyos, unless those pop by themselves. */
function visit(a: v128, b: v128, c: v128, keys: u64, level: i32, wanted: i32): void {
  const ups = joinsUp(a, b, c);
  const rights = joinsRight(a, b, c);
  if (any(coresOf(ups, rights)) || !isNew(a, b, c, wanted)) return;
  const filled = occupied(a, b, c);
  const twos = inTwos(ups, rights);
  const threes = inThrees(ups, rights);
  const allowed = reachableColumns(filled) & (wanted ? 1 << (wanted >> 3) : -1);
  for (let rest = wanted ? 1 << (wanted & 7) : colours; rest; rest &= rest - 1) {
    const code = ctz(rest);
    const popping = poppingColumns(and(cellsOf(a, b, c, code), VISIBLE), twos, threes, tops(filled));
    for (let columns = anyNeed(popping) & allowed; columns; columns &= columns - 1) {
      const need = needIn(popping, ctz(columns));
      const trigger = 8 * ctz(columns) + code;
      if (level + need > MOST_ADDED) continue;
      const net = LINK * fire(a, b, c, code, ctz(columns), need) - level - need;
      noteChain(keys, level, trigger, need, net);
      if (level >= KEYS_WITH_EVERY_TRIGGER && level + 1 < MOST_ADDED)
        keep(a, b, c, keys, level, trigger, 16 * net + promiseOfRest());
    }
  }
  if (level < KEYS_WITH_EVERY_TRIGGER) keep(a, b, c, keys, level, EVERY_TRIGGER, 0);
}

/** A key puyo goes only where a pair can reach, and never chokes the field. */
function addKeys(node: usize, level: i32): void {
  const a = v128.load(node);
  const b = v128.load(node, 16);
  const c = v128.load(node, 32);
  const filled = occupied(a, b, c);
  for (let columns = reachableColumns(filled); columns; columns &= columns - 1) {
    const cell = and(tops(filled), column(ctz(columns)));
    if (!any(cell) || isChoked(or(filled, cell))) continue;
    for (let rest = colours; rest; rest &= rest - 1) {
      const code = ctz(rest);
      visit(
        or(a, inPlane(cell, code, 0)),
        or(b, inPlane(cell, code, 1)),
        or(c, inPlane(cell, code, 2)),
        load<u64>(node, KEYS) | ((<u64>(8 * ctz(columns) + code)) << (8 * level)),
        level + 1,
        load<i32>(node, TRIGGER)
      );
    }
  }
}

/** Returns how many puyos ADDED holds. Only the field's own colours are added, and none to a field that pops. */
export function intend(beamWidth: i32): i32 {
  const a = v128.load(FIELD);
  const b = v128.load(FIELD, 16);
  const c = v128.load(FIELD, 32);
  width = beamWidth;
  colours = 0;
  for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++)
    colours |= i32(any(cellsOf(a, b, c, code))) << code;
  addedCount = 0;
  bestWorth = 0;
  beginLayer(width);
  visit(a, b, c, 0, 0, EVERY_TRIGGER);
  for (let level = 0; level + 1 < MOST_ADDED; level++) {
    const nodes = layerSize();
    beginLayer(width);
    for (let node = 0; node < nodes; node++) addKeys(layerAt(level) + node * NODE_BYTES, level);
  }
  return addedCount;
}
