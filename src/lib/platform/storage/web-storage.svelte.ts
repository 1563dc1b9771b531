// The viewer loads this at first, so it does without valibot.
export type Area = 'localStorage' | 'sessionStorage';

/** The newest version of a value that this release knows, and whether it can read all of one. */
export interface StoredFormat {
  version: number;
  isReadable: (value: unknown) => boolean;
}

/** What became of a value from a backup. `failed` means that storage did not take it. */
export type MergeOutcome = 'kept' | 'newer' | 'damaged' | 'failed';

/** For the interface to tell: a write has failed, when a setting or progress was last refused, and a newer release's value. */
export const storageHealth = $state({ failing: false, lastRefusal: 0, newer: false });

const keyOf = (name: string): string => `rensa-lab.${name}`;

function versionOf(value: unknown): number | undefined {
  const version = (value as { version?: unknown } | null | undefined)?.version;
  return typeof version === 'number' ? version : undefined;
}

export const isNewer = (value: unknown, { version }: StoredFormat): boolean =>
  (versionOf(value) ?? 0) > version;

/** The stored JSON, or undefined where there is none, or it is damaged, or storage is blocked. */
export function readStored(name: string, area: Area = 'localStorage', format?: StoredFormat): unknown {
  try {
    const value: unknown = JSON.parse(window[area].getItem(keyOf(name)) ?? '');
    if (format && isNewer(value, format)) storageHealth.newer = true;
    return value;
  } catch {
    return undefined;
  }
}

function parsedOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The values under the keys that `isWanted`, each as JSON or, if it is damaged, as text. None where storage is blocked. */
export function storedWhere(
  isWanted: (key: string) => boolean,
  area: () => Storage = () => localStorage
): Map<string, unknown> {
  const values = new Map<string, unknown>();
  try {
    for (const key of Object.keys(area()).filter(isWanted).sort()) {
      const text = area().getItem(key);
      if (text !== null) values.set(key, parsedOrText(text));
    }
  } catch {
    // Nothing is stored there.
  }
  return values;
}

/** Copies the stored text, if there is any, to the first free `name.unreadable.N`. */
function setAside(name: string, storage: Storage): void {
  const text = storage.getItem(keyOf(name));
  if (text === null) return;
  for (let number = 1; ; number++) {
    const key = keyOf(`${name}.unreadable.${number}`);
    if ((storage.getItem(key) ?? text) === text) return storage.setItem(key, text);
  }
}

/**
 * Never writes over a newer release's value, nor over one that cannot be read until that is set aside. With no format,
 * any JSON is readable, and the version is that of `value`.
 */
export function writeStored(
  name: string,
  value: unknown,
  area: Area = 'localStorage',
  format: StoredFormat = { version: versionOf(value) ?? Infinity, isReadable: () => true }
): boolean {
  const present = readStored(name, area, format);
  if (isNewer(present, format)) return false;
  try {
    if (present === undefined || !format.isReadable(present)) setAside(name, window[area]);
    window[area].setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    storageHealth.failing = true;
    if (area === 'localStorage') storageHealth.lastRefusal = performance.now();
    return false;
  }
}

/** Calls back when another tab changes the value. */
export function watchStored(name: string, changed: () => void): void {
  addEventListener('storage', (event) => event.key === keyOf(name) && changed());
}
