// A beam over one side's moves, on the clock and under the ojama that it is due. It fills that side's plans.
import { FIELD_BYTES, any, occupied, or, storeField } from './bits';
import { chainPopped, chainScore, restA, restB, restC, restRights, restUps } from './chain';
import { Weight, evaluate, weigh } from './evaluate';
import { joinsRight, joinsUp } from './groups';
import { NODE_BYTES, admit, beginLayer, isNew, layerAt, layerSize } from './layers';
import { MOVE_SLOTS, distinctMoves, isChoked, play } from './moves';
import { Line, PLAN_BYTES, beginPlans, keepPlan, sizeOf } from './plans';
import {
  ALL_CLEAR_POINTS,
  DROP_FRAMES,
  MAX_DROP,
  Side,
  chainFrames,
  dropCells,
  moveFrames,
  sideAt,
  waitingFor
} from './sides';
import { movesThatMayPop } from './triggers';

/** For each first move of side 0, in the order of `readFinding` in ../../rival/scout.ts. */
export enum Finding {
  worth = 0,
  survived = 4,
  standing = 8,
  leader = 12,
  shot = 16,
  quiet = 20,
  shotMoves = 24,
  shotDepth = 28,
  shotLinks = 32,
  shotPoints = 36,
  builds = 40
}
export const FINDING_BYTES: i32 = 44;
export const FINDINGS = memory.data(MOVE_SLOTS * FINDING_BYTES, 16);
/** Each side as its first pair appears, laid out as a plan. */
export const STARTS = memory.data(2 * PLAN_BYTES, 16);

const SPENT_LINKS: i32 = 3;
const PATIENCE: f32 = 0.99;
const NO_LINE: i32 = -0x40000000;
const FAR_BEHIND: i32 = 4000;
const ALL_CLEAR_VALUE: i32 = 8000;
const CHILD = memory.data(NODE_BYTES, 16);

let seat = 0;
let side: usize = 0;
let beamWidth = 0;
let discount: f32 = 1;

function dueAt(frames: i32, points: i32, fallen: i32): i32 {
  const final = frames >= load<i32>(side, Side.dueAt) ? waitingFor(side) : load<i32>(side, Side.final);
  return final > fallen ? max(0, min(MAX_DROP, final - fallen - points / load<i32>(side, Side.rate))) : 0;
}

/** Beyond the pairs in view a line is a plan only while it races a drop. The opponent's replies may come at any depth. */
function isPlanned(depth: i32, node: usize): bool {
  return (
    seat || depth < load<i32>(side, Side.visible) || (waitingFor(side) > 0 && !load<i16>(node, Line.fallen))
  );
}

/** With `shotsOnly`, the node is not in the beam, and only its pops are looked at. */
function expand(node: usize, depth: i32, shotsOnly: bool, looksAhead: bool): void {
  const a = v128.load(node);
  const b = v128.load(node, 16);
  const c = v128.load(node, 32);
  const filled = occupied(a, b, c);
  const pair: i32 = load<u8>(side + depth, Side.pairs);
  const appears: i32 = load<i16>(node, Line.free);
  const fallenBefore: i32 = load<i16>(node, Line.fallen);
  const pointsBefore = load<i32>(node, Line.points);
  const headStart = load<i32>(side, Side.headStart);
  const waiting = waitingFor(side);
  const rate = load<i32>(side, Side.rate);
  const planned = isPlanned(depth, node);
  let moves = distinctMoves(filled, pair);
  if (shotsOnly) moves &= movesThatMayPop(a, b, c, joinsUp(a, b, c), joinsRight(a, b, c), pair);
  for (; moves; moves &= moves - 1) {
    const move = ctz(moves);
    const links = play(a, b, c, pair, move);
    const score = chainScore;
    const popped = chainPopped;
    let x = restA;
    const y = restB;
    const z = restC;
    const ups = restUps;
    const rights = restRights;
    const isClear = !any(occupied(x, y, z));
    if (shotsOnly && (!links || (score + headStart < 3 * rate && !isClear))) continue;

    const fired = appears + moveFrames(filled, move) + load<i32>(side, Side.lag);
    const points = links ? score + (pointsBefore ? pointsBefore : headStart) : pointsBefore;
    let free = fired + chainFrames(links);
    const drop = dueAt(free, points, fallenBefore);
    if (drop) {
      x = or(x, dropCells(occupied(x, y, z), drop));
      free += DROP_FRAMES;
    }
    if (isChoked(occupied(x, y, z))) continue;

    const path: i32 = load<u16>(node, Line.moves) | (depth < 3 ? move << (5 * depth) : 0);
    const first = seat ? 0 : path & 31;
    const finding = FINDINGS + first * FINDING_BYTES;
    const isSpent = links >= SPENT_LINKS || (links > 0 && headStart >= ALL_CLEAR_POINTS);
    if (!seat) {
      store<i32>(
        finding,
        max(load<i32>(finding, Finding.survived), isSpent ? 99 : depth + 1),
        Finding.survived
      );
      store<i32>(
        finding,
        max(load<i32>(finding, Finding.worth), <i32>(<f32>score * discount)),
        Finding.worth
      );
    }
    const goesOn = !shotsOnly && !isSpent && (depth == 0 || isNew(x, y, z, 0));
    if (!goesOn && !(planned && (links > 0 || depth == 0))) continue;

    const fallen = fallenBefore + drop;
    const cost =
      load<i32>(node, Line.cost) +
      weigh(Weight.waste, popped) +
      (weigh(Weight.split, free - appears - 44) >> 4);
    const looming = max(0, min(MAX_DROP, waiting - fallen - points / rate));
    const value =
      cost +
      evaluate(x, y, z, ups, rights) +
      (waiting < MAX_DROP ? weigh(Weight.ojama, looming) : 0) +
      (isClear ? ALL_CLEAR_VALUE : 0);

    // Among long chains of one size the score matters more than what is left.
    const plan = planned ? keepPlan(seat, first, depth, sizeOf(score), value + (score >> 1), x, y, z) : 0;
    if (plan) {
      store<u16>(plan, path, Line.moves);
      store<i16>(plan, free, Line.free);
      store<i32>(plan, points, Line.points);
      store<i16>(plan, fallen, Line.fallen);
      store<i32>(plan, links, Line.links);
      v128.store(plan, i32x4(appears, fired, fallenBefore, 0), Line.appears);
      store<i32>(plan, isClear ? ALL_CLEAR_POINTS : points ? 0 : headStart, Line.headStart);
    }
    if (!goesOn) continue;

    if (!seat) store<i32>(finding, 1, Finding.builds);
    if (!seat) store<i32>(finding, max(value, load<i32>(finding, Finding.leader)), Finding.leader);
    const slot = admit(value, beamWidth);
    if (slot < 0 && !looksAhead) continue;
    const child = slot < 0 ? CHILD : layerAt(depth + 1) + slot * NODE_BYTES;
    storeField(child, x, y, z);
    store<i32>(child, cost, Line.cost);
    store<u16>(child, path, Line.moves);
    store<i16>(child, free, Line.free);
    // What a pop on the way sends is left out, or it would count as part of a later attack.
    store<i32>(child, points ? min(points, max(0, waiting - fallen) * rate + 1) : 0, Line.points);
    store<i16>(child, fallen, Line.fallen);
    if (looksAhead && isPlanned(depth + 1, child)) expand(child, depth + 1, true, false);
  }
}

function noteStandings(): void {
  let best = NO_LINE;
  for (let move = 0; move < MOVE_SLOTS; move++)
    best = max(best, load<i32>(FINDINGS + move * FINDING_BYTES, Finding.leader));
  for (let move = 0; move < MOVE_SLOTS; move++) {
    const finding = FINDINGS + move * FINDING_BYTES;
    const behind = min(FAR_BEHIND, best - load<i32>(finding, Finding.leader));
    store<i32>(finding, load<i32>(finding, Finding.standing) - behind, Finding.standing);
  }
}

/** Fills the side's place in STARTS, and returns it. */
export function startOf(ofSeat: i32): usize {
  side = sideAt(ofSeat);
  const start = STARTS + ofSeat * PLAN_BYTES;
  const free = load<i32>(side, Side.free);
  const drop = load<i32>(side, Side.dropsFirst) ? dueAt(free, 0, 0) : 0;
  memory.fill(start, 0, PLAN_BYTES);
  memory.copy(start, side, FIELD_BYTES);
  const filled = occupied(v128.load(side), v128.load(side, 16), v128.load(side, 32));
  v128.store(start, or(v128.load(side), dropCells(filled, drop)));
  store<i16>(start, free + (drop ? DROP_FRAMES : 0), Line.free);
  store<i16>(start, drop, Line.fallen);
  store<i32>(start, load<i32>(side, Side.headStart), Line.headStart);
  return start;
}

/** For the first `sharp` pairs, every pop of the pair after is tried too, even from fields that the beam drops. */
export function searchLines(ofSeat: i32, width: i32, depth: i32, sharp: i32): void {
  seat = ofSeat;
  beamWidth = width;
  discount = 1;
  beginPlans(seat);
  const start = startOf(seat);
  if (!seat) memory.fill(FINDINGS, 0, MOVE_SLOTS * FINDING_BYTES);
  if (isChoked(occupied(v128.load(start), v128.load(start, 16), v128.load(start, 32)))) return;
  memory.copy(layerAt(0), start, NODE_BYTES);
  for (let level = 0; level < depth; level++) {
    const nodes = level ? layerSize() : 1;
    beginLayer(width);
    if (!seat)
      for (let move = 0; move < MOVE_SLOTS; move++)
        store<i32>(FINDINGS + move * FINDING_BYTES, NO_LINE, Finding.leader);
    for (let node = 0; node < nodes; node++)
      expand(layerAt(level) + node * NODE_BYTES, level, false, level < min(sharp, depth - 1));
    if (!seat) noteStandings();
    discount *= PATIENCE;
  }
}
