import { heightsOf } from '../engine/field.ts';
import { SPAWN, shift, turn, type Heights, type Pose } from '../engine/movement.ts';
import { samePlacement, type Placement } from '../engine/pair.ts';
import type { Button, Input } from './input.ts';
import type { Player } from './player.ts';

/** How fast a computer's hands are, in frames. */
export interface Tempo {
  /** From a pair's appearing to the first press. */
  reaction: number;
  /** From one press to the next: at least 2, so that a button is let go in between. */
  press: number;
  softDrop: boolean;
}

/** The fewest presses that lead to a pose: the first of them, and the route to the pose before the last. */
interface Route {
  pose: Pose;
  first?: Button;
  from?: Route;
}

function routesFrom(heights: Heights, start: Pose): Route[] {
  const keyOf = ({ column, row, direction, primed }: Pose): string => `${column}${direction}${row}${primed}`;
  const reached = new Map<string, Route>([[keyOf(start), { pose: start }]]);
  for (const from of reached.values()) {
    const { pose, first } = from;
    const steps: [Button, Pose][] = [
      ['turnRight', turn(heights, pose, 1)],
      ['turnLeft', turn(heights, pose, -1)],
      ['left', shift(heights, pose, -1)],
      ['right', shift(heights, pose, 1)]
    ];
    for (const [button, next] of steps)
      if (!reached.has(keyOf(next))) reached.set(keyOf(next), { pose: next, first: first ?? button, from });
  }
  return [...reached.values()];
}

/** The poses through which the fewest presses take a new pair over a placement, if any do. */
export function routeTo(heights: Heights, placement: Placement): Pose[] | undefined {
  const poses: Pose[] = [];
  let route = routesFrom(heights, SPAWN).find(({ pose }) => samePlacement(pose, placement));
  for (; route; route = route.from) poses.unshift(route.pose);
  return poses.length ? poses : undefined;
}

/** The buttons that take a pair, `age` frames old, to the best of `wishes` that it can still reach. */
export function steer(
  { falling, position }: Player,
  wishes: readonly Placement[],
  age: number,
  pace: Tempo
): Input {
  if (!falling || !wishes.length || age < pace.reaction) return {};
  if (samePlacement(falling.pose, wishes[0])) return { down: pace.softDrop };
  const routes = routesFrom(heightsOf(position.field), falling.pose);
  const route = wishes.map((wish) => routes.find(({ pose }) => samePlacement(pose, wish))).find(Boolean);
  if (!route?.first) return { down: pace.softDrop };
  return (age - pace.reaction) % pace.press === 0 ? { [route.first]: true } : {};
}
