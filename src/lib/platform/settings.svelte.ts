import { parseSettings, type Settings } from './settings-schema.ts';
import { readStored, watchStored, writeStored } from './storage.svelte.ts';

const current: Settings = $state(parseSettings(readStored('settings')));
export const settings: Readonly<Settings> = current;

watchStored('settings', () => Object.assign(current, parseSettings(readStored('settings'))));

export function changeSettings(changes: Partial<Settings>): void {
  writeStored('settings', Object.assign(current, changes));
}
