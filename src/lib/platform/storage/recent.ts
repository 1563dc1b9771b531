import * as v from 'valibot';
import { Journal } from './journal.ts';
import { bin, binned } from './library/bin.ts';
import { Store } from './store.ts';

export const MOST_RECENT = 200;

/** The journal has the keys under which the second release keeps all of Recent, so draining it is also the migration. */
const PREFIX = 'rensa-lab.recent.';

/** The library entry that a study came from, and what that entry held then. */
export const OriginSchema = v.object({ id: v.string(), seen: v.string() });
const SoloPageSchema = v.picklist(['editor', 'sandbox']);

/**
 * Version 1 of a study in Recent. Every write has a new revision, and so a new key, and removes only the revisions that it
 * grew from. Two tabs therefore cannot write over each other, with no lock.
 */
const RecentSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  revision: v.string(),
  updated: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** Where a solo chapter opens. A match has only one page. */
  page: SoloPageSchema,
  study: v.string(),
  origin: v.optional(OriginSchema),
  /** The revisions that it grew from. The second release does not say. */
  replaces: v.optional(v.array(v.string()))
});

export type Origin = v.InferOutput<typeof OriginSchema>;
export type SoloPage = v.InferOutput<typeof SoloPageSchema>;
export type StudyPage = SoloPage | 'match';
export type RecentRecord = v.InferOutput<typeof RecentSchema>;

export const isRecentRecord = (record: unknown): record is RecentRecord => v.is(RecentSchema, record);

const replacedBy = (records: RecentRecord[]): string[] => records.flatMap(({ replaces = [] }) => replaces);

const hasTwin = (record: RecentRecord, records: RecentRecord[]): boolean =>
  records.some(({ id, revision, replaces }) => id === record.id && revision !== record.revision && !replaces);

/** The second release's records of one study that come together are two tabs' versions. This marks them as replacing nothing. */
export const withTwinsMarked = (records: RecentRecord[]): RecentRecord[] =>
  records.map((record) => (hasTwin(record, records) ? { replaces: [], ...record } : record));

/** Whether a tab of the second release has gone on from a record since it was drained, and so could not remove it. */
const isOutdated = (record: RecentRecord, records: RecentRecord[]): boolean =>
  !record.replaces &&
  records.some(({ id, updated, replaces }) => id === record.id && updated > record.updated && !replaces);

export interface Listing {
  /** Newest first. */
  records: RecentRecord[];
  /** On their way to the bin. */
  outdated: RecentRecord[];
  /** What is damaged or from a newer version, and is left as it is. */
  unreadable: unknown[];
  /** Why the database could not be read. */
  error?: unknown;
}

/** The studies that a player has changed. Their database is its own, so that the library's needs no upgrade. */
export class RecentStore {
  readonly database = new Store('rensa-lab-recent', 'revision');
  readonly journal: Journal;

  constructor(area?: () => Storage) {
    this.journal = new Journal(PREFIX, area);
  }

  /** All of Recent, drained or not. */
  async list(): Promise<Listing> {
    // Read first, since a drain may move them meanwhile, or replace them.
    const { waiting, unreadable } = this.#read();
    let error: unknown;
    const all: unknown[] = await this.database.all().catch((refusal) => ((error = refusal), []));
    const stored = all.filter(isRecentRecord);
    const latest = new Map(stored.map((record) => [record.revision, record]));
    const replaced = new Set(replacedBy(stored));
    for (const record of waiting) if (!replaced.has(record.revision)) latest.set(record.revision, record);
    for (const revision of replacedBy(waiting)) latest.delete(revision);
    const records = [...latest.values()].sort((a, b) => b.updated - a.updated);
    return {
      records: records.filter((record) => !isOutdated(record, records)),
      outdated: records.filter((record) => isOutdated(record, records)),
      unreadable: [...all.filter((record) => !isRecentRecord(record)), ...unreadable],
      error
    };
  }

  /** False where the record waits for a drain only in memory. */
  put(record: RecentRecord): boolean {
    return this.journal.put(record.revision, record, record.replaces);
  }

  /** Moves all that waits into the database. Returns the arrivals: those that took no other record's place. */
  async drain(): Promise<RecentRecord[]> {
    if (!this.#read().waiting.length) return [];
    const { drained, arrivals } = await this.database.transact(async (store) => {
      const present = new Set(await store.getAllKeys());
      // Read only now that the store is locked, or a revision that another drain has just replaced could come back.
      const { waiting } = this.#read();
      const replaced = replacedBy(waiting);
      const latest = waiting.filter(({ revision }) => !replaced.includes(revision));
      await Promise.all(latest.map(async (record) => store.put(record)));
      await Promise.all(replaced.map((revision) => store.delete(revision)));
      return {
        drained: waiting.map(({ revision }) => revision),
        arrivals: latest.filter(
          ({ revision, replaces = [] }) => ![revision, ...replaces].some((key) => present.has(key))
        )
      };
    });
    this.journal.forget(drained);
    return arrivals;
  }

  /** Moves to the bin what is outdated or crowded out. `forked` are the arrivals with another version beside them. */
  async tidy(arrivals: RecentRecord[] = []): Promise<Record<'games' | 'work' | 'forked', RecentRecord[]>> {
    const { records, outdated } = await this.list();
    const { games, work } =
      records.length > MOST_RECENT
        ? (await import('./crowding.ts')).crowdedOut(records)
        : { games: [], work: [] };
    await this.moveToBin([...outdated, ...games, ...work]);
    return {
      games,
      work,
      forked: arrivals.filter(({ id }) => records.filter((other) => other.id === id).length > 1)
    };
  }

  /** The only way out of Recent. */
  async moveToBin(records: RecentRecord[]): Promise<void> {
    if (!records.length) return;
    await bin.write(records.map((record) => binned(record, 'removed')));
    const revisions = records.map(({ revision }) => revision);
    this.journal.forget(revisions);
    await this.database.write([], revisions);
  }

  #read(): { waiting: RecentRecord[]; unreadable: unknown[] } {
    const values = this.journal.read();
    return {
      waiting: withTwinsMarked(values.filter(isRecentRecord)),
      unreadable: values.filter((value) => !isRecentRecord(value))
    };
  }
}

export const recent = new RecentStore();

/** Calls back when another tab writes to the journal. Returns the function that stops it. */
export function watchRecent(changed: () => void): () => void {
  const heard = ({ key }: StorageEvent): unknown => (key === null || key.startsWith(PREFIX)) && changed();
  addEventListener('storage', heard);
  return () => removeEventListener('storage', heard);
}
