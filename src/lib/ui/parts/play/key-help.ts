import { isPlayable } from '$lib/platform/input/rebinding.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import { keyName } from '$lib/platform/input/key-names.svelte.ts';
import { settings } from '$lib/platform/storage/settings.svelte.ts';
import type { KeyHelp } from '$lib/ui/app/page-info.svelte.ts';
import { t } from './text.ts';

/** A stored key that cannot be played with has no name. */
export const playableName = (code: string): string => (isPlayable(code) ? keyName(code) : '');

export const keysOf = (action: Action): string[] =>
  settings.bindings[action].keys.filter(isPlayable).map(keyName);

export function playKeyHelp(actions: readonly Action[]): KeyHelp {
  return [
    ...actions.map((action): KeyHelp[number] => [keysOf(action), t.actions[action]]),
    [[t.pointer.mouse], t.mouseHelp],
    [[t.pointer.touch], t.touchHelp]
  ];
}
