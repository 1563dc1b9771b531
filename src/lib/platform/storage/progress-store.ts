import { openDB, type IDBPDatabase } from 'idb';
import { PROGRESS_VERSION, isProgress, type Progress } from '$lib/training/progress/progress.ts';
import { newId } from '../chance.ts';
import { askToPersist } from './library/safekeeping.ts';
import { isNewerDatabase } from './library/store.ts';
import { readStored, storageHealth, watchStored, type StoredFormat } from './web-storage.svelte.ts';

const DATABASE = 'rensa-lab-progress';
const STORE = 'batches';
const PENDING = 'rensa-lab.progress.pending.';

export const PROGRESS_FORMAT: StoredFormat = { version: PROGRESS_VERSION, isReadable: isProgress };

/** The records of one write. Ids sort in the order of writing. */
type Batch = Progress & { id: string };

const recordsOf = (batch: unknown): unknown[] => (isProgress(batch) ? batch.attempts : [batch]);

/** Local storage may be full or blocked while the database still works. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A connection lasts for one piece of work, so that none holds up another tab's upgrade. */
async function connected<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  try {
    const database = await openDB(DATABASE, 1, {
      upgrade: (fresh) => void fresh.createObjectStore(STORE, { keyPath: 'id' })
    });
    return await work(database).finally(() => database.close());
  } catch (error) {
    storageHealth[isNewerDatabase(error) ? 'newer' : 'failing'] = true;
    throw error;
  }
}

/** Keeps the records of progress, and hands those of every tab to `take`, which returns the ones that are new to it. */
export class ProgressStore {
  readonly #unsaved = new Set<Batch>();
  readonly #channel = new BroadcastChannel(DATABASE);
  #batches = 0;

  constructor(private readonly take: (records: unknown[]) => unknown[]) {
    this.#channel.onmessage = ({ data }) => take(recordsOf(data));
    for (const name of ['progress', 'progress.unreadable']) watchStored(name, () => this.#copyEarlier());
  }

  /** Rejects if the database cannot be read. What local storage holds is taken even so. */
  async load(): Promise<void> {
    try {
      this.take((await connected((database) => database.getAll(STORE))).flatMap(recordsOf));
    } finally {
      for (const key of quietly(() => Object.keys(localStorage).sort()) ?? []) {
        const batch = key.startsWith(PENDING) && quietly(() => JSON.parse(localStorage[key]));
        if (!isProgress(batch)) continue;
        this.take(batch.attempts);
        this.#unsaved.add({ ...batch, id: key.slice(PENDING.length) });
      }
      await this.#copyEarlier();
    }
  }

  /** A tab that closes abandons its transactions, so the record also waits in local storage until it is written. */
  append(record: object): void {
    const batch = this.#queue([record]);
    if (batch) quietly(() => localStorage.setItem(PENDING + batch.id, JSON.stringify(batch)));
    void this.#save();
  }

  /** Tells whether the database now holds them. */
  add(records: unknown[]): Promise<boolean> {
    this.#queue(records);
    return this.#save();
  }

  /** Earlier releases keep the log in local storage, where it stays for their open tabs. Release 1 moves release 2's aside. */
  #copyEarlier(): Promise<boolean> {
    const logs = [readStored('progress.unreadable'), readStored('progress', 'localStorage', PROGRESS_FORMAT)];
    return this.add(logs.filter(isProgress).flatMap(recordsOf));
  }

  #queue(records: unknown[]): Batch | undefined {
    const attempts = this.take(records);
    if (!attempts.length) return undefined;
    const id = `${Date.now()}-${String(this.#batches++).padStart(6, '0')}-${newId()}`;
    const batch: Batch = { id, version: PROGRESS_VERSION, attempts };
    this.#unsaved.add(batch);
    return batch;
  }

  /** What fails is tried again with the next write. Writing a batch twice does no harm. */
  async #save(): Promise<boolean> {
    const batches = [...this.#unsaved];
    if (!batches.length) return true;
    askToPersist();
    try {
      await connected((database) => Promise.all(batches.map((batch) => database.put(STORE, batch))));
    } catch {
      return false;
    }
    for (const batch of batches) {
      if (this.#unsaved.delete(batch)) this.#channel.postMessage(batch);
      quietly(() => localStorage.removeItem(PENDING + batch.id));
    }
    return true;
  }
}
