// A record holds where and when a pair landed, and not its way there. It is shown taking the shortest.
import { heightsOf } from '../engine/field.ts';
import { placementIn } from '../engine/move.ts';
import { SPAWN, fall, type Pose } from '../engine/movement.ts';
import { routeTo } from '../game/steering.ts';
import type { TimedMove } from './timeline.ts';

const FRAMES_A_PRESS = 4;

const paths = new WeakMap<TimedMove, { across: Pose[]; down: Pose[] }>();

function pathOf(move: TimedMove): { across: Pose[]; down: Pose[] } {
  const heights = heightsOf(move.before);
  const placement = placementIn(move.node);
  const across = routeTo(heights, placement) ?? [SPAWN, { ...SPAWN, ...placement }];
  const down = across.slice(-1);
  for (let lower = fall(heights, down[0]); lower !== down.at(-1); lower = fall(heights, lower))
    down.push(lower);
  return { across, down };
}

/** Where a move's pair is at an instant between its appearing and its landing. */
export function poseAt(move: TimedMove, instant: number): Pose {
  if (!paths.has(move)) paths.set(move, pathOf(move));
  const { across, down } = paths.get(move)!;
  const [age, life] = [instant - move.appeared, move.landed - move.appeared];
  const steering = Math.min(FRAMES_A_PRESS * across.length, life / 2);
  if (age < steering) return across[Math.floor((across.length * age) / steering)];
  return down[Math.ceil(((down.length - 1) * (age + 1 - steering)) / (life - steering))];
}
