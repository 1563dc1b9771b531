import * as v from 'valibot';
import { checksum } from '$lib/formats/own/seal.ts';
import { isIntact } from '$lib/formats/own/stored.ts';
import { isRecentRecord, type RecentRecord } from '../recent.ts';
import { EntrySchema, Time, type Entry } from './entry.ts';
import { Store, type StoredRecord } from './store.ts';

export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

/**
 * The bin has a database of its own: an upgrade of the library's would lock out every tab of an earlier release.
 * A study is copied to where it is going before it leaves where it was, so a failure in between leaves two, never none.
 */
export const bin = new Store('rensa-lab-bin');

const head = { version: v.literal(1), id: v.string(), binned: Time };
const BinnedSchema = v.variant('cause', [
  v.object({ ...head, cause: v.picklist(['deleted', 'replaced']), record: EntrySchema }),
  v.object({ ...head, cause: v.literal('removed'), record: v.custom<RecentRecord>(isRecentRecord) })
]);
export type Binned = v.InferOutput<typeof BinnedSchema>;

export const isBinned = (item: unknown): item is Binned =>
  v.is(BinnedSchema, item) && isIntact(item.record.study);

/** Made from the record, so that binning it twice, or from two tabs, makes one item. */
export const binIdOf = (record: Entry | RecentRecord): string =>
  ['page' in record ? 'recent' : record.id, record.revision, checksum(record.study)].join('.');

export function binned(record: RecentRecord, cause: 'removed'): Binned;
export function binned(record: Entry, cause: 'deleted' | 'replaced'): Binned;
export function binned(record: Entry | RecentRecord, cause: Binned['cause']): Binned {
  return { version: 1, id: binIdOf(record), binned: Date.now(), cause, record } as Binned;
}

export const daysLeft = (item: Binned): number =>
  Math.min(BIN_DAYS, Math.ceil(BIN_DAYS - (Date.now() - item.binned) / DAY_MS));

export const putInBin = (item: Binned): Promise<unknown> => bin.transact((records) => records.put(item));

export const takeFromBin = (items: readonly StoredRecord[]): Promise<unknown> =>
  bin.transact((records) => Promise.all(items.map(({ id }) => records.delete(id))));

/** Latest first. Lets go of what has waited its time, but never of what it cannot read. */
export async function listBin(): Promise<{ items: Binned[]; unreadable: StoredRecord[] }> {
  const all = await bin.all();
  const items = all.filter(isBinned);
  const expired = new Set(items.filter((item) => daysLeft(item) <= 0));
  if (expired.size) await takeFromBin([...expired]);
  return {
    items: items.filter((item) => !expired.has(item)).sort((a, b) => b.binned - a.binned),
    unreadable: all.filter((item) => !isBinned(item))
  };
}
