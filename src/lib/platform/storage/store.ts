import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';

const CHANNEL = 'rensa-lab.library';

/** Anything in a store. What cannot be read stays as it is, and is reported. */
export type StoredRecord = { id: string };
type Records = IDBPObjectStore<unknown, [string], string, 'readwrite'>;

/** Whether a store refused because a newer Rensa Lab has upgraded its database. */
export const isNewerDatabase = (error: unknown): boolean => (error as Error | null)?.name === 'VersionError';

/** An IndexedDB database with one store. Its methods reject when storage is full or blocked. */
export class Store {
  constructor(
    private readonly name: string,
    private readonly keyPath: string = 'id',
    private readonly store: string = 'studies'
  ) {}

  all(): Promise<StoredRecord[]> {
    return this.#connected((database) => database.getAll(this.store));
  }

  get(id: string): Promise<unknown> {
    return this.#connected((database) => database.get(this.store, id));
  }

  /** All of `work` is written, or none of it. */
  async transact<T>(work: (records: Records) => Promise<T>): Promise<T> {
    askToPersist();
    const [result] = await this.#connected((database) => {
      const transaction = database.transaction(this.store, 'readwrite');
      const working = work(transaction.store).catch((error) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      return Promise.all([working, transaction.done]);
    });
    announceChange();
    return result;
  }

  /** Writes `records` and deletes the `keys` of others, all at once. */
  async write(records: readonly object[], keys: readonly string[] = []): Promise<void> {
    await this.transact(async (store) => {
      await Promise.all(records.map(async (record) => store.put(record)));
      await Promise.all(keys.map((key) => store.delete(key)));
    });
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
      upgrade: (fresh) => void fresh.createObjectStore(this.store, { keyPath: this.keyPath })
    });
    return work(database).finally(() => database.close());
  }
}

export const library = new Store('rensa-lab');

let asked = false;

/** Once a visit, since some browsers put the question to the player. A page served without HTTPS cannot ask. */
function askToPersist(): void {
  if (!asked) void globalThis.navigator?.storage?.persist().then(announceChange, () => {});
  asked = true;
}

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
