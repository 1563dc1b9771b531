export type Area = 'localStorage' | 'sessionStorage';

/** Set once a write has failed, so that the interface can say that it cannot save. */
export const storageHealth = $state({ failing: false });

const keyOf = (name: string): string => `rensa-lab.${name}`;

/** The stored JSON, or undefined where there is none, or it is damaged, or storage is blocked. */
export function readStored(name: string, area: Area = 'localStorage'): unknown {
  try {
    return JSON.parse(window[area].getItem(keyOf(name)) ?? '');
  } catch {
    return undefined;
  }
}

export function writeStored(name: string, value: unknown, area: Area = 'localStorage'): boolean {
  try {
    window[area].setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    storageHealth.failing = true;
    return false;
  }
}

/** Calls back when another tab changes the value. */
export function watchStored(name: string, changed: () => void): void {
  addEventListener('storage', (event) => event.key === keyOf(name) && changed());
}
