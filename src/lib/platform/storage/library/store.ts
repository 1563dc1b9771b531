import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';

const STORE = 'studies';
const CHANNEL = 'rensa-lab.library';

/** Anything in a store. What cannot be read stays as it is, and is reported. */
export type StoredRecord = { id: string };
type Records = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>;

/** Whether a store refused because a newer Rensa Lab has upgraded its database. */
export const isNewerDatabase = (error: unknown): boolean => (error as Error | null)?.name === 'VersionError';

/** An IndexedDB database with one store. Its methods reject when storage is full or blocked. */
export class Store {
  constructor(
    private readonly name: string,
    private readonly keyPath: string = 'id'
  ) {}

  all(): Promise<StoredRecord[]> {
    return this.#connected((database) => database.getAll(STORE));
  }

  get(id: string): Promise<unknown> {
    return this.#connected((database) => database.get(STORE, id));
  }

  /** All of `work` is written, or none of it. */
  async transact<T>(work: (records: Records) => Promise<T>): Promise<T> {
    const [result] = await this.#connected((database) => {
      const transaction = database.transaction(STORE, 'readwrite');
      const working = work(transaction.store).catch((error) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      return Promise.all([working, transaction.done]);
    });
    announceChange();
    return result;
  }

  /** Adds the records that `choose` picks once it has seen those present, and returns them. */
  add(choose: (present: StoredRecord[]) => StoredRecord[]): Promise<StoredRecord[]> {
    return this.transact(async (records) => {
      const chosen = choose(await records.getAll());
      await Promise.all(chosen.map(async (record) => records.add(record)));
      return chosen;
    });
  }

  /** A connection lasts for one piece of work, so that none holds up another tab's upgrade or a wipe. */
  async #connected<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const database = await openDB(this.name, 1, {
      upgrade: (fresh) => void fresh.createObjectStore(STORE, { keyPath: this.keyPath })
    });
    return work(database).finally(() => database.close());
  }
}

export const library = new Store('rensa-lab');

export function announceChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Calls back after a write by any tab, this one included. Returns the function that stops it. */
export function watchLibrary(changed: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = changed;
  return () => channel.close();
}
