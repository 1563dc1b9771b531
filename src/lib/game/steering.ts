import { heightsOf } from '../engine/field.ts';
import { shift, turn, type Heights, type Pose } from '../engine/movement.ts';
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

/** For each pose that presses can reach, the first of the fewest presses that lead there. */
function firstPresses(heights: Heights, start: Pose): { pose: Pose; first?: Button }[] {
  const keyOf = ({ column, row, direction, primed }: Pose): string => `${column}${direction}${row}${primed}`;
  const reached = new Map<string, { pose: Pose; first?: Button }>([[keyOf(start), { pose: start }]]);
  for (const { pose, first } of reached.values()) {
    const steps: [Button, Pose][] = [
      ['turnRight', turn(heights, pose, 1)],
      ['turnLeft', turn(heights, pose, -1)],
      ['left', shift(heights, pose, -1)],
      ['right', shift(heights, pose, 1)]
    ];
    for (const [button, next] of steps)
      if (!reached.has(keyOf(next))) reached.set(keyOf(next), { pose: next, first: first ?? button });
  }
  return [...reached.values()];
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
  const routes = firstPresses(heightsOf(position.field), falling.pose);
  const route = wishes.map((wish) => routes.find(({ pose }) => samePlacement(pose, wish))).find(Boolean);
  if (!route?.first) return { down: pace.softDrop };
  return (age - pace.reaction) % pace.press === 0 ? { [route.first]: true } : {};
}
