import { checksum } from '$lib/formats/own/seal.ts';
import type { RecentRecord } from '../recent.ts';
import type { Entry } from './entry.ts';
import { Store, type StoredRecord } from '../store.ts';

export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

/**
 * The bin has a database of its own: an upgrade of the library's would lock out every tab of an earlier release.
 * A study is copied to where it is going before it leaves where it was, so a failure in between leaves two, never none.
 */
export const bin = new Store('rensa-lab-bin');

export type Binned = { version: 1; id: string; binned: number } & (
  { cause: 'deleted' | 'replaced'; record: Entry } | { cause: 'removed'; record: RecentRecord }
);

/** Made from the record, so that binning it twice, or from two tabs, makes one item. */
export const binIdOf = (record: Entry | RecentRecord): string =>
  ['page' in record ? 'recent' : record.id, record.revision, checksum(record.study)].join('.');

export const binned = <Cause extends Binned['cause']>(
  record: Cause extends 'removed' ? RecentRecord : Entry,
  cause: Cause
): Binned => ({ version: 1, id: binIdOf(record), binned: Date.now(), cause, record }) as Binned;

export const daysLeft = (item: Binned): number =>
  Math.min(BIN_DAYS, Math.ceil(BIN_DAYS - (Date.now() - item.binned) / DAY_MS));

export const takeFromBin = (items: readonly StoredRecord[]): Promise<void> =>
  bin.write(
    [],
    items.map(({ id }) => id)
  );
