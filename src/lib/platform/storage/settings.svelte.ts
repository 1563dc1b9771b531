import { languageChoice } from '../language/language-choice.svelte.ts';
import { areSettingsWhole, filledFrom, parseSettings, type Settings } from './settings-schema.ts';
import {
  isNewer,
  readStored,
  watchStored,
  writeStored,
  type MergeOutcome,
  type StoredFormat
} from './web-storage.svelte.ts';

const FORMAT: StoredFormat = { version: 1, isReadable: areSettingsWhole };

/** A tab of release 1 or 2 drops the members that it does not know from `settings`, but leaves this copy alone. */
const COPY = 'settings.copy';

const readSettings = (): Settings =>
  parseSettings(filledFrom(readStored('settings', 'localStorage', FORMAT), readStored(COPY)));

const current: Settings = $state(readSettings());
export const settings: Readonly<Settings> = current;
languageChoice.source = current;

watchStored('settings', () => Object.assign(current, readSettings()));

function save(changes: Partial<Settings>): boolean {
  Object.assign(current, filledFrom(filledFrom(changes, current), readSettings()));
  return ['settings', COPY].every((name) => writeStored(name, current, 'localStorage', FORMAT));
}

export const changeSettings = (changes: Partial<Settings>): void => void save(changes);

/** Takes a backup's settings wherever the player has not chosen their own here. Of damaged ones, it takes the rest. */
export function mergeSettings(stored: unknown): MergeOutcome {
  if (stored === undefined) return 'kept';
  if (isNewer(stored, FORMAT)) return 'newer';
  const theirs = parseSettings(stored);
  const defaults = parseSettings({});
  const untouched = (Object.keys(defaults) as (keyof Settings)[]).filter(
    (name) => JSON.stringify(current[name]) === JSON.stringify(defaults[name])
  );
  const taken = Object.fromEntries(untouched.map((name) => [name, theirs[name]]));
  if (!save(filledFrom({ ...current, ...taken }, theirs))) return 'failed';
  return areSettingsWhole(stored) ? 'kept' : 'damaged';
}
