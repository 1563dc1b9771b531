import { parseSettings, type Settings } from './settings-schema.ts';
import { readStored, watchStored, writeStored } from './storage.svelte.ts';

const current: Settings = $state(parseSettings(readStored('settings')));
export const settings: Readonly<Settings> = current;

watchStored('settings', () => Object.assign(current, parseSettings(readStored('settings'))));

export function changeSettings(changes: Partial<Settings>): void {
  writeStored('settings', Object.assign(current, changes));
}

/** Takes a backup's settings wherever the player has not chosen their own here. */
export function mergeSettings(stored: unknown): void {
  const [theirs, defaults] = [parseSettings(stored), parseSettings({})];
  const untouched = (Object.keys(defaults) as (keyof Settings)[]).filter(
    (name) => JSON.stringify(current[name]) === JSON.stringify(defaults[name])
  );
  changeSettings(Object.fromEntries(untouched.map((name) => [name, theirs[name]])));
}
