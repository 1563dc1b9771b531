import { ACTIONS, type Action, type Binding } from './bindings.ts';

/** Ctrl, Alt and ⌘ belong to shortcuts, so a game never hears them. Stored settings may still hold one. */
export const isPlayable = (code: string): boolean => code !== '' && !/^(Control|Alt|Meta|OS)/.test(code);

/** Gives a key to an action. Whatever had it takes the one that it replaces, so nothing is bound twice. */
export function rebindKey(
  bindings: Record<Action, Binding>,
  action: Action,
  slot: 0 | 1,
  code: string
): Record<Action, Binding> {
  const replaced = bindings[action].keys[slot];
  const entries = ACTIONS.map((name) => {
    const keys = bindings[name].keys.map((old, at) =>
      name === action && at === slot ? code : old === code ? replaced : old
    );
    return [name, { ...bindings[name], keys }];
  });
  return Object.fromEntries(entries);
}
