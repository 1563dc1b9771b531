import * as v from 'valibot';
import { isIntact } from '$lib/formats/own/stored.ts';
import { isProgress } from '$lib/training/progress/progress.ts';
import { isRecentRecord, recent, withTwinsMarked, type Listing, type RecentRecord } from '../recent.ts';
import { areSettingsWhole } from '../settings-schema.ts';
import { storedWhere } from '../web-storage.svelte.ts';
import { newRecords, setAside, unwrapped, type Backup } from './backup.ts';
import { bin, binIdOf, daysLeft, takeFromBin, type Binned } from './bin.ts';
import { EntrySchema, Time, isNewer } from './entry.ts';
import { library, type StoredRecord } from '../store.ts';

/** Whether a newer version wrote something that is not listed, however it has been wrapped. Otherwise it is damaged. */
export function isFromNewer(unreadable: unknown): boolean {
  const held = unwrapped(unreadable);
  return isNewer(held) || (v.is(v.object({ record: v.unknown() }), held) && isNewer(held.record));
}

/** Progress and settings that cannot be read, whether moved out of the way or, like a newer version's, left in place. */
export function setAsideValues(): unknown[] {
  const values = storedWhere((key) => /^rensa-lab\.(progress$|settings$|.+\.unreadable)/.test(key));
  if (isProgress(values.get('rensa-lab.progress'))) values.delete('rensa-lab.progress');
  if (areSettingsWhole(values.get('rensa-lab.settings'))) values.delete('rensa-lab.settings');
  return [...values.values()];
}

const isListed = (record: unknown): record is RecentRecord =>
  isRecentRecord(record) && isIntact(record.study);

export async function listRecent(): Promise<Omit<Listing, 'outdated'>> {
  const { records, unreadable, error } = await recent.list();
  return {
    records: records.filter(isListed),
    unreadable: [...records.filter((record) => !isIntact(record.study)), ...unreadable],
    error
  };
}

const head = { version: v.literal(1), id: v.string(), binned: Time };
const BinnedSchema = v.variant('cause', [
  v.object({ ...head, cause: v.picklist(['deleted', 'replaced']), record: EntrySchema }),
  v.object({ ...head, cause: v.literal('removed'), record: v.custom<RecentRecord>(isRecentRecord) })
]);

const isBinned = (item: unknown): item is Binned => v.is(BinnedSchema, item) && isIntact(item.record.study);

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

/** Adds what is in neither Recent nor the bin. Returns how many stay, and how many of either side go on to the bin. */
async function mergeRecent(
  incoming: RecentRecord[],
  inBin: Set<string>
): Promise<{ added: number; left: number }> {
  const { records } = await recent.list();
  const revisions = new Set(records.map(({ revision }) => revision));
  const ids = new Set(records.map(({ id }) => id));
  const fresh = withTwinsMarked(incoming)
    .filter((record) => !revisions.has(record.revision) && !inBin.has(binIdOf(record)))
    // An earlier state of a study that has gone on since is not another tab's version of it.
    .map((record) => (ids.has(record.id) ? { ...record, id: record.revision } : record));
  await recent.database.write(fresh);
  const { games, work } = await recent.tidy();
  const left = new Set([...games, ...work].map(({ revision }) => revision));
  return { added: fresh.filter(({ revision }) => !left.has(revision)).length, left: left.size };
}

/** Restores all but a backup's saved studies. What cannot be read, and is not here already, is set aside in the library. */
export async function mergeShelves(
  backup: Backup
): Promise<{ recent: number; bin: number; aside: StoredRecord[] }> {
  const inBin = await bin.all();
  const binIds = new Set(inBin.map(({ id }) => id));
  const { added, left } = await mergeRecent(backup.recent.filter(isListed), binIds);
  const toBin = backup.bin.filter(isBinned).filter(({ id }) => !binIds.has(id) && binIds.add(id));
  // The wait starts again, or an old backup's bin would vanish as it arrived.
  await bin.write(toBin.map((item) => ({ ...item, binned: Date.now() })));

  const known = new Set(
    [...setAsideValues(), ...inBin, ...(await listRecent()).unreadable].map((value) => JSON.stringify(value))
  );
  const unreadable = [
    ...backup.recent.filter((record) => !isListed(record)),
    ...backup.bin.filter((item) => !isBinned(item)),
    ...backup.setAside
  ].filter((value) => !known.has(JSON.stringify(value)));
  const aside = await library.add((present) => newRecords(unreadable.map(setAside), present));
  return { recent: added, bin: toBin.length + left, aside };
}
