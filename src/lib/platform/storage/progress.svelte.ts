import type { Build, RungRecord } from '$lib/training/progress/milestones.ts';
import { ProgressLog } from '$lib/training/progress/progress-log.ts';
import {
  PROGRESS_VERSION,
  isProgress,
  type Attempt,
  type Progress
} from '$lib/training/progress/progress.ts';
import { newId } from '../chance.ts';
import { Journal } from './journal.ts';
import { Store, isNewerDatabase } from './store.ts';
import { isNewer, readStored, storageHealth, watchStored, type MergeOutcome } from './web-storage.svelte.ts';

const FORMAT = { version: PROGRESS_VERSION, isReadable: isProgress };
/** Many small batches are slow to read, so beyond this they are joined into one. */
const MOST_BATCHES = 500;

const database = new Store('rensa-lab-progress', 'id', 'batches');
const journal = new Journal('rensa-lab.progress.pending.');
const otherTabs = new BroadcastChannel('rensa-lab-progress');

/** The records of one write. Ids sort in the order of writing. */
type Batch = Progress & { id: string };
let batchCount = 0;

function batchOf(attempts: unknown[]): Batch {
  const id = `${Date.now()}-${String(batchCount++).padStart(6, '0')}-${newId()}`;
  return { id, version: PROGRESS_VERSION, attempts };
}

const isBatch = (stored: unknown): stored is Batch => isProgress(stored) && 'id' in stored;
const idsOf = (batches: unknown[]): string[] => batches.filter(isBatch).map(({ id }) => id);
const recordsOf = (batch: unknown): unknown[] => (isProgress(batch) ? batch.attempts : [batch]);

function report(error: unknown): void {
  storageHealth[isNewerDatabase(error) ? 'newer' : 'failing'] = true;
  if (!journal.holdsAll && !isNewerDatabase(error)) storageHealth.lastRefusal = performance.now();
}

class PlayerProgress {
  readonly #log = new ProgressLog();
  /** The log grows in place, so a new wrapper announces each change. */
  #current = $state.raw({ log: this.#log });

  /** Until this settles, the members below lack what is stored. It never rejects. */
  readonly loaded: Promise<unknown> = this.load().catch(report);
  readonly attempts: Attempt[] = $derived(this.#current.log.attempts);
  readonly remembered: Attempt[] = $derived(this.#current.log.remembered);
  readonly builds: Build[] = $derived(this.#current.log.builds);
  readonly rungs: ProgressLog['rungs'] = $derived(this.#current.log.rungs);
  readonly placed: number | undefined = $derived(this.#current.log.placed);
  readonly lessonsDone: readonly string[] = $derived(this.#current.log.lessonsDone);

  constructor() {
    otherTabs.onmessage = ({ data }) => this.#take(data);
    for (const name of ['progress', 'progress.unreadable']) watchStored(name, () => this.#copyEarlier());
  }

  get stored(): Progress {
    return this.#current.log.stored;
  }

  /** Reads storage again. It rejects if the database cannot be read, but takes what local storage holds even so. */
  async load(): Promise<void> {
    try {
      const batches = await database.all();
      this.#take(batches);
      if (batches.length > MOST_BATCHES)
        database.write([batchOf(this.stored.attempts)], idsOf(batches)).catch(() => {});
    } finally {
      this.#take(journal.read().filter(isBatch));
      await this.#copyEarlier();
    }
  }

  async merge(other: unknown): Promise<MergeOutcome> {
    if (other === undefined) return 'kept';
    if (!isProgress(other)) return isNewer(other, FORMAT) ? 'newer' : 'damaged';
    await this.loaded;
    const attempts = this.#log.lacking(recordsOf(other));
    return (await this.#add([{ ...other, attempts }])) ? 'kept' : 'failed';
  }

  record(attempt: Omit<Attempt, 'at'>): void {
    this.#append(attempt);
  }

  /** Takes an item out of Replay and the schedule, until it is missed again. */
  dismiss({ kind, item }: Pick<Attempt, 'kind' | 'item'>): void {
    this.#append({ kind: 'dismissed', of: kind, item });
  }

  setRung(length: number, { stage, wins, losses, passed }: RungRecord): void {
    this.#append({ kind: 'rung', length, stage, wins, losses, passed });
  }

  recordBuild({ links, splits, moves, aided }: Omit<Build, 'at'>): void {
    this.#append({ kind: 'build', links, splits, moves, aided });
  }

  place(length: number): void {
    this.#append({ kind: 'placed', length });
  }

  #append(record: object): void {
    void this.#add([{ ...record, at: Date.now() }]);
  }

  /** Takes batches, or single records, into the log. Returns the records that are new to it. */
  #take(batches: unknown[]): unknown[] {
    const added = this.#log.add(batches.flatMap(recordsOf));
    if (added.length) this.#current = { log: this.#log };
    return added;
  }

  /** Earlier releases keep the log in local storage, where it stays for their open tabs. Release 1 moves release 2's aside. */
  #copyEarlier(): Promise<boolean> {
    const logs = [readStored('progress.unreadable'), readStored('progress', 'localStorage', FORMAT)];
    return this.#add(logs.filter(isProgress));
  }

  /** Tells whether the database now holds all. What fails is tried again with the next; writing twice does no harm. */
  async #add(batches: unknown[]): Promise<boolean> {
    const batch = batchOf(this.#take(batches));
    if (batch.attempts.length) journal.put(batch.id, batch);
    const waiting = journal.read().filter(isBatch);
    if (!waiting.length) return true;
    try {
      await database.write(waiting);
    } catch (error) {
      report(error);
      return false;
    }
    journal.forget(idsOf(waiting));
    otherTabs.postMessage(waiting);
    return true;
  }
}

export const progress = new PlayerProgress();

/** The number of the local calendar day. */
export const dayOf = (time: number): number =>
  Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / 86_400_000);

/** Returns a function that tells the seconds since this call, to a tenth. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round((performance.now() - start) / 100) / 10;
}
