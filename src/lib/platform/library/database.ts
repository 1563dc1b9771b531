import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { isEntry, type Entry } from './entry.ts';

const STORE = 'studies';
const CHANNEL = 'rensa-lab.library';

/** Anything in the store. What is not an entry stays as it is, and is reported. */
export type StoredRecord = { id: string };
type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>;

/** A connection lasts for one piece of work, so that none holds up another tab's upgrade or a wipe. */
async function connected<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB('rensa-lab', 1, {
    upgrade: (fresh) => void fresh.createObjectStore(STORE, { keyPath: 'id' })
  });
  return work(database).finally(() => database.close());
}

/** All of `work` is written, or none of it. Rejects when storage is full or blocked. */
async function transact<T>(work: (store: Store) => Promise<T>): Promise<T> {
  const [result] = await connected((database) => {
    const transaction = database.transaction(STORE, 'readwrite');
    const working = work(transaction.store).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return Promise.all([working, transaction.done]);
  });
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
  return result;
}

export const allRecords = (): Promise<StoredRecord[]> => connected((database) => database.getAll(STORE));

export async function listLibrary(): Promise<{ entries: Entry[]; damaged: StoredRecord[] }> {
  const sorted = { entries: [] as Entry[], damaged: [] as StoredRecord[] };
  for (const record of await allRecords())
    if (isEntry(record)) sorted.entries.push(record);
    else sorted.damaged.push(record);
  return sorted;
}

/** Writes only over `seen`, the entry as this tab last read it. False means that another tab got there first. */
export const putEntry = (entry: Entry, seen?: Entry): Promise<boolean> =>
  transact(async (store) => {
    const stored = await store.get(entry.id);
    if (stored && stored.revision !== seen?.revision) return false;
    await store.put(entry);
    return true;
  });

export const deleteEntry = (seen: Entry): Promise<boolean> =>
  transact(async (store) => {
    const stored = await store.get(seen.id);
    if (stored && stored.revision !== seen.revision) return false;
    await store.delete(seen.id);
    return true;
  });

/** Adds the records that `choose` picks once it has seen those present, and returns them. */
export const addRecords = (choose: (present: StoredRecord[]) => StoredRecord[]): Promise<StoredRecord[]> =>
  transact(async (store) => {
    const chosen = choose(await store.getAll());
    await Promise.all(chosen.map(async (record) => store.add(record)));
    return chosen;
  });

/** Calls back after a write by any tab, this one included. Returns the function that stops it. */
export function watchLibrary(changed: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = changed;
  return () => channel.close();
}
