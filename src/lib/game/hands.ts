import type { Way } from '../engine/movement.ts';
import type { Button, Input, Handling } from './input.ts';

/** The last frame's input, and what this frame makes of it. */
export interface Hands {
  held: Input;
  way: Way | 0;
  heldFor: number;
  shift: Way | 0;
  turn: Way | 0;
}

export const IDLE_HANDS: Hands = { held: {}, way: 0, heldFor: 0, shift: 0, turn: 0 };

export function readHands(before: Hands, held: Input, { repeatDelay, repeatEvery }: Handling): Hands {
  const pressed = (button: Button): boolean => Boolean(held[button] && !before.held[button]);
  let way: Way | 0 = held.left ? -1 : held.right ? 1 : 0;
  // With both held, the later press wins.
  if (held.left && held.right) way = pressed('right') ? 1 : pressed('left') ? -1 : before.way;
  const heldFor = way === before.way ? before.heldFor + 1 : 0;
  const fires = heldFor === 0 || (heldFor >= repeatDelay && (heldFor - repeatDelay) % repeatEvery === 0);
  return {
    held,
    way,
    heldFor,
    shift: fires ? way : 0,
    turn: pressed('turnRight') ? 1 : pressed('turnLeft') ? -1 : 0
  };
}
