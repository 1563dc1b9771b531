import { storedWhere } from './web-storage.svelte.ts';

/**
 * Where records wait until a database has them. A tab that closes abandons its transactions, but can still write to local
 * storage, and any tab can carry on from there.
 */
export class Journal {
  /** What local storage refused. It lasts only as long as this tab. */
  readonly #refused = new Map<string, object>();

  /** `area` throws where storage is blocked. */
  constructor(
    private readonly prefix: string,
    private readonly area: () => Storage = () => localStorage
  ) {}

  /** Whether all that waits would outlive this tab. */
  get holdsAll(): boolean {
    return !this.#refused.size;
  }

  /** What any tab has left waiting. It may be damaged, or from a newer version. */
  read(): unknown[] {
    const stored = storedWhere((key) => key.startsWith(this.prefix), this.area);
    return [...stored.values(), ...this.#refused.values()];
  }

  /** False where the record waits only in memory. Those that it `replaces` then stay in local storage. */
  put(key: string, record: object, replaces: string[] = []): boolean {
    for (const earlier of replaces) this.#refused.delete(earlier);
    try {
      this.area().setItem(this.prefix + key, JSON.stringify(record));
    } catch {
      this.#refused.set(key, record);
      return false;
    }
    this.forget(replaces);
    return true;
  }

  forget(keys: string[]): void {
    for (const key of keys) this.#refused.delete(key);
    try {
      for (const key of keys) this.area().removeItem(this.prefix + key);
    } catch {
      // Blocked storage holds none of them.
    }
  }
}
