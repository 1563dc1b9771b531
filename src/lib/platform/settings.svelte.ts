import type { Handling } from '../game/input.ts';
import { parseSettings, type Settings } from './settings-schema.ts';
import { readStored, watchStored, writeStored } from './storage.svelte.ts';

const current: Settings = $state(parseSettings(readStored('settings')));
export const settings: Readonly<Settings> = current;

watchStored('settings', () => Object.assign(current, parseSettings(readStored('settings'))));

export function changeSettings(changes: Partial<Settings>): void {
  writeStored('settings', Object.assign(current, changes));
}

/** A copy, so that a game in progress does not change under the player. */
export function currentHandling(): Handling {
  const { repeatDelay, repeatEvery, onePressQuickTurn } = current;
  return { repeatDelay, repeatEvery, onePressQuickTurn };
}
