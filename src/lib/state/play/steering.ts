import { heightsOf, type Field } from '$lib/engine/field.ts';
import { reachablePoses, shift, turn, type Pose } from '$lib/engine/movement.ts';
import type { Button } from '$lib/game/input.ts';

/** Where a button takes a pair that waits over a field. */
export function steer(
  field: Field,
  pose: Pose,
  button: Exclude<Button, 'down'>,
  onePressQuickTurn: boolean
): Pose {
  const way = button === 'left' || button === 'turnLeft' ? -1 : 1;
  return (button === 'left' || button === 'right' ? shift : turn)(
    heightsOf(field),
    pose,
    way,
    onePressQuickTurn
  );
}

/** As near to a column as the pair can legally get, pointing the same way. */
export function steerTo(field: Field, from: Pose, column: number): Pose {
  const distance = (pose: Pose): number => Math.abs(pose.column - column);
  return reachablePoses(heightsOf(field), from)
    .filter((pose) => pose.direction === from.direction)
    .reduce((best, pose) => (distance(pose) < distance(best) ? pose : best), from);
}
