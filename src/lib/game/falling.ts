import { SPAWN, fall, shift, turn, type Heights, type Pose, type Way } from '../engine/movement.ts';
import type { Hands } from './hands.ts';
import type { Handling } from './input.ts';

/** A row is 50 steps, so that 2.4 and 24 rows a second are whole steps a frame. */
const ROW_STEPS = 50;
const NATURAL_STEPS = 2;
const SOFT_DROP_STEPS = 20;
/** How many times faster a pair falls while it is dropped. */
export const SOFT_DROP_GAIN = SOFT_DROP_STEPS / NATURAL_STEPS;
const LOCK_FRAMES = 32;
const LOCK_TOUCHES = 8;

/** The pair under a player's control. */
export interface Falling {
  pose: Pose;
  /** Steps towards the next row. */
  sunk: number;
  grounded: boolean;
  groundFrames: number;
  touches: number;
  /** Rows of soft drop. */
  drop: number;
  locked: boolean;
}

export const NEW_PAIR: Falling = {
  pose: SPAWN,
  sunk: 0,
  grounded: false,
  groundFrames: 0,
  touches: 0,
  drop: 0,
  locked: false
};

/** The part of a row that a pair has fallen, in halves as the real game shows it. */
export const sunkRows = (falling: Falling | null): number =>
  (falling?.sunk ?? 0) >= ROW_STEPS / 2 ? 0.5 : 0;

function steered(heights: Heights, start: Pose, hands: Hands, handling: Handling): Pose {
  const pose = hands.turn ? turn(heights, start, hands.turn, handling.onePressQuickTurn) : start;
  // A pointer moves the pair no faster than a held key.
  const follows = !hands.way && hands.held.column && hands.heldFor % handling.repeatEvery === 0;
  const way = follows ? Math.sign(hands.held.column! - pose.column) : hands.shift;
  return way ? shift(heights, pose, way as Way) : pose;
}

/** One frame: turn, shift, sink, then the lock rules. */
export function tickFalling(before: Falling, heights: Heights, hands: Hands, handling: Handling): Falling {
  const soft = Boolean(hands.held.down);
  let pose = steered(heights, before.pose, hands, handling);
  let { sunk, drop } = before;
  if (fall(heights, pose) !== pose) sunk += soft ? SOFT_DROP_STEPS : NATURAL_STEPS;
  if (sunk >= ROW_STEPS) {
    sunk -= ROW_STEPS;
    pose = fall(heights, pose);
    drop += Number(soft);
  }
  const grounded = fall(heights, pose) === pose;
  const groundFrames = before.groundFrames + Number(grounded);
  const touches = before.touches + Number(grounded && !before.grounded);
  const locked = grounded && (soft || groundFrames >= LOCK_FRAMES || touches >= LOCK_TOUCHES);
  return { pose, sunk: grounded ? 0 : sunk, grounded, groundFrames, touches, drop, locked };
}
