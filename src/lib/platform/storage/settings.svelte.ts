import { languageChoice } from '../language/language-choice.svelte.ts';
import { areSettingsWhole, parseSettings, type Settings } from './settings-schema.ts';
import {
  isNewer,
  readStored,
  watchStored,
  writeStored,
  type MergeOutcome,
  type StoredFormat
} from './web-storage.svelte.ts';

const FORMAT: StoredFormat = { version: 1, isReadable: areSettingsWhole };

const readSettings = (): Settings => parseSettings(readStored('settings', 'localStorage', FORMAT));

const current: Settings = $state(readSettings());
export const settings: Readonly<Settings> = current;
languageChoice.source = current;

watchStored('settings', () => Object.assign(current, readSettings()));

const saveSettings = (): boolean => writeStored('settings', current, 'localStorage', FORMAT);

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(current, changes);
  saveSettings();
}

/** Takes a backup's settings wherever the player has not chosen their own here. Of damaged ones, it takes the rest. */
export function mergeSettings(stored: unknown): MergeOutcome {
  if (stored === undefined) return 'kept';
  if (isNewer(stored, FORMAT)) return 'newer';
  const theirs = parseSettings(stored);
  const defaults = parseSettings({});
  const untouched = (Object.keys(defaults) as (keyof Settings)[]).filter(
    (name) => JSON.stringify(current[name]) === JSON.stringify(defaults[name])
  );
  Object.assign(current, Object.fromEntries(untouched.map((name) => [name, theirs[name]])));
  if (!saveSettings()) return 'failed';
  return areSettingsWhole(stored) ? 'kept' : 'damaged';
}
