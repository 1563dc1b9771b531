/** The first five are the game's buttons. */
export const ACTIONS = [
  'left',
  'right',
  'down',
  'turnLeft',
  'turnRight',
  'undo',
  'redo',
  'retry',
  'deal',
  'pause',
  'hint'
] as const;
export type Action = (typeof ACTIONS)[number];

/** Two `KeyboardEvent.code`s, or '' for none, and the button that a gamepad starts with, or -1. Two players take one key each. */
export interface Binding {
  keys: [string, string];
  pad: number;
}

export const DEFAULT_BINDINGS: Record<Action, Binding> = {
  left: { keys: ['KeyA', 'ArrowLeft'], pad: 14 },
  right: { keys: ['KeyD', 'ArrowRight'], pad: 15 },
  down: { keys: ['KeyS', 'ArrowDown'], pad: 13 },
  turnLeft: { keys: ['KeyZ', 'KeyI'], pad: 0 },
  turnRight: { keys: ['KeyX', 'KeyO'], pad: 1 },
  undo: { keys: ['KeyU', 'Backspace'], pad: 4 },
  redo: { keys: ['KeyY', ''], pad: 5 },
  retry: { keys: ['KeyR', ''], pad: 8 },
  deal: { keys: ['KeyN', ''], pad: 3 },
  pause: { keys: ['KeyP', 'Escape'], pad: 9 },
  hint: { keys: ['KeyH', ''], pad: 2 }
};
