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

/** Two `KeyboardEvent.code`s, or '' for none, and a gamepad button, or -1. Two players take one key each. */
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

export type Slot = 0 | 1 | 'pad';

/** Gives a key or button to an action. Whatever had it takes the one that it replaces, so nothing is bound twice. */
export function rebind(
  bindings: Record<Action, Binding>,
  action: Action,
  slot: Slot,
  value: string | number
): Record<Action, Binding> {
  const replaced = slot === 'pad' ? bindings[action].pad : bindings[action].keys[slot];
  const pick = <T>(name: Action, at: Slot, old: T): T =>
    (name === action && at === slot ? value : old === value ? replaced : old) as T;
  const entries = ACTIONS.map((name) => {
    const { keys, pad } = bindings[name];
    return [name, { keys: [pick(name, 0, keys[0]), pick(name, 1, keys[1])], pad: pick(name, 'pad', pad) }];
  });
  return Object.fromEntries(entries);
}

const ARROWS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc'
};
export const keyName = (code: string): string => ARROWS[code] ?? code.replace(/^(Key|Digit)/, '');
