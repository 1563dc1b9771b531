// Sets each plan of side 0 against the opponent's replies, and keeps for each first move the odds of its best.
import { occupied, or } from './bits';
import { FINDINGS, FINDING_BYTES, Finding, STARTS, searchLines, startOf } from './lines';
import { MOVE_SLOTS, isChoked } from './moves';
import { describe, odds } from './odds';
import { Line, PLAN_BYTES, planAt, planCount } from './plans';
import { DROP_FRAMES, MAX_DEPTH, MAX_DROP, Side, dropCells, sideAt, waitingFor } from './sides';
import { SUMS, summarise } from './summary';

/** The log odds of a round that is decided, and of a kind of plan that a move does not have. */
const DECIDED: f32 = 9;
const SUREST: f32 = 8;
const NONE: f32 = -99;
const BURIED = memory.data(SUMS * 4, 16);
/** The opponent's best line with no pop at its end, at each depth. */
const QUIET_REPLIES = memory.data(MAX_DEPTH * 4, 16);

let replyDepth = 0;
let lastRefutation: usize = 0;

function freeAt(plan: usize): i32 {
  return load<i16>(plan, Line.free);
}

/** What the side's tray still holds after a plan, or below 0 what the plan sends. */
function leftBy(seat: i32, plan: usize): i32 {
  const side = sideAt(seat);
  return (
    waitingFor(side) -
    load<i16>(plan, Line.fallen) -
    load<i32>(plan, Line.points) / load<i32>(side, Side.rate)
  );
}

/** Gives a side's inputs to the network, once `drop` has fallen. Returns false if it is choked. */
function survives(seat: i32, plan: usize, drop: i32, pending: i32, dueAt: i32, now: i32): bool {
  const b = v128.load(plan, 16);
  const c = v128.load(plan, 32);
  const a = or(v128.load(plan), dropCells(occupied(v128.load(plan), b, c), drop));
  if (isChoked(occupied(a, b, c))) return false;
  const summary = drop ? BURIED : plan + Line.summary;
  if (drop || !load<i32>(plan, Line.isSummed)) summarise(summary, a, b, c);
  if (!drop) store<i32>(plan, 1, Line.isSummed);
  const free = freeAt(plan) + (drop ? DROP_FRAMES : 0);
  const rate = load<i32>(sideAt(seat), Side.rate);
  describe(seat, summary, load<i32>(plan, Line.headStart), free - now, pending - drop, dueAt - free, rate);
  return true;
}

function outcome(mine: usize, theirs: usize): f32 {
  const myLeft = leftBy(0, mine);
  const theirLeft = leftBy(1, theirs);
  const sent = max(0, -myLeft) - max(0, -theirLeft);
  const myPending = max(0, myLeft) + max(0, -sent);
  const theirPending = max(0, theirLeft) + max(0, sent);
  const myDue = sent < 0 ? freeAt(theirs) : load<i32>(sideAt(0), Side.dueAt);
  const theirDue = sent > 0 ? freeAt(mine) : load<i32>(sideAt(1), Side.dueAt);
  // A side that has yet to move takes no drop until it has.
  const hasMoved = theirs != STARTS + PLAN_BYTES || load<i32>(sideAt(1), Side.dropsFirst) != 0;
  const myDrop = sent < 0 && freeAt(mine) >= myDue ? min(MAX_DROP, myPending) : 0;
  const theirDrop = sent > 0 && hasMoved && freeAt(theirs) >= theirDue ? min(MAX_DROP, theirPending) : 0;
  const now = min(freeAt(mine), freeAt(theirs));
  if (!survives(0, mine, myDrop, myPending, myDue, now)) return -DECIDED;
  if (!survives(1, theirs, theirDrop, theirPending, theirDue, now)) return DECIDED;
  return max<f32>(-SUREST, min<f32>(SUREST, odds()));
}

/** Where the opponent has got to by then if it only builds, or 0 if that chokes it. */
function quietReply(frames: i32, mustMove: bool): usize {
  let reply = STARTS + PLAN_BYTES;
  for (
    let depth = 0;
    depth < replyDepth && reply && (freeAt(reply) < frames || (mustMove && !depth));
    depth++
  )
    reply = load<usize>(QUIET_REPLIES + 4 * depth);
  return reply;
}

/** It can react to a chain with the pairs that appear while that runs, or else with the one before the drop. */
function isReply(reply: usize, from: i32, until: i32): bool {
  const appears = load<i32>(reply, Line.appears);
  const isFirst = !load<i32>(reply, Line.depth) && !load<i32>(sideAt(1), Side.dropsFirst);
  return load<i32>(reply, Line.links) > 0 && appears >= from && (appears < until || isFirst);
}

/** The odds after the opponent's best reply. It gives up once they are no better than `floor`. */
function oddsOf(plan: usize, floor: f32): f32 {
  const sends = leftBy(0, plan) < 0;
  const isPressed = leftBy(1, STARTS + PLAN_BYTES) > 0;
  const until = freeAt(plan);
  const from = isPressed ? -99 : load<i32>(plan, Line.fired) - 10;
  const reacts = sends || isPressed;
  let worst = DECIDED;
  if (reacts && lastRefutation && isReply(lastRefutation, from, until)) worst = outcome(plan, lastRefutation);
  if (worst <= floor) return worst;
  const quiet = quietReply(sends ? until : until - 20, sends && !load<i32>(sideAt(1), Side.dropsFirst));
  if (quiet) worst = min(worst, outcome(plan, quiet));
  if (!reacts && quiet) return worst;
  for (let number = 0; number < planCount(1) && worst > floor; number++) {
    const reply = planAt(1, number);
    if (!isReply(reply, quiet ? from : -99, until)) continue;
    const after = outcome(plan, reply);
    if (after >= worst) continue;
    worst = after;
    lastRefutation = reply;
  }
  return worst;
}

/** A line with no pop at its end is judged as the first drop lands, or where the search or the pairs in view end. */
function isRestingPlace(plan: usize, depth: i32): bool {
  const moves = load<i32>(plan, Line.depth) + 1;
  const fallen: i32 = load<i16>(plan, Line.fallen);
  const visible = min(depth, load<i32>(sideAt(0), Side.visible));
  if (moves < visible) return false;
  return fallen || leftBy(0, plan) <= 0 ? true : moves == depth;
}

function judgePlans(depth: i32): void {
  for (let move = 0; move < MOVE_SLOTS; move++) {
    store<f32>(FINDINGS + move * FINDING_BYTES, NONE, Finding.shot);
    store<f32>(FINDINGS + move * FINDING_BYTES, NONE, Finding.quiet);
  }
  for (let number = 0; number < planCount(0); number++) {
    const plan = planAt(0, number);
    const finding = FINDINGS + (load<u16>(plan, Line.moves) & 31) * FINDING_BYTES;
    const links = load<i32>(plan, Line.links);
    if (!links && !isRestingPlace(plan, depth)) continue;
    const kept = finding + (links ? Finding.shot : Finding.quiet);
    const leaning = links ? load<f32>(LEANINGS + 4 * (links > SHORT_LINKS ? 1 : 0)) - delayCost(plan) : 0;
    const value = oddsOf(plan, load<f32>(kept) - leaning) + leaning;
    if (value <= load<f32>(kept)) continue;
    store<f32>(kept, value);
    if (!links) continue;
    const points = load<i32>(plan, Line.points);
    v128.store(
      finding,
      i32x4(load<u16>(plan, Line.moves), load<i32>(plan, Line.depth), links, points),
      Finding.shotMoves
    );
  }
}

const SHORT_LINKS: i32 = 4;
/** Added to the odds of a short chain and of a long one, and taken off for each pair that a chain waits for. */
export const LEANINGS = memory.data(12, 4);

function delayCost(plan: usize): f32 {
  return load<f32>(LEANINGS, 8) * <f32>load<i32>(plan, Line.depth);
}

/** One guess at the pairs to come, which the caller has put in SIDES. Answers in FINDINGS. */
export function clash(
  width: i32,
  depth: i32,
  sharp: i32,
  theirWidth: i32,
  theirDepth: i32,
  theirSharp: i32
): void {
  searchLines(1, theirWidth, theirDepth, theirSharp);
  replyDepth = theirDepth;
  lastRefutation = 0;
  memory.fill(QUIET_REPLIES, 0, MAX_DEPTH * 4);
  for (let number = 0; number < planCount(1); number++) {
    const reply = planAt(1, number);
    if (!load<i32>(reply, Line.links)) store<usize>(QUIET_REPLIES + 4 * load<i32>(reply, Line.depth), reply);
  }
  searchLines(0, width, depth, sharp);
  judgePlans(depth);
}

/** The odds as things stand, with no search. */
export function oddsNow(): f32 {
  return outcome(startOf(0), startOf(1));
}
