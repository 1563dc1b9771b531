import * as v from 'valibot';
import { isIntact } from '$lib/formats/own/stored.ts';
import { isProgress } from '$lib/training/progress/progress.ts';
import { isRecentRecord, recent, type RecentRecord } from '../recent.ts';
import { areSettingsWhole } from '../settings-schema.ts';
import { newRecords, setAside, unwrapped, type Backup } from './backup.ts';
import { bin, binIdOf, binned, isBinned, type Binned } from './bin.ts';
import { library } from './database.ts';
import { isNewer } from './entry.ts';
import type { StoredRecord } from './store.ts';

/** Whether a newer version wrote something that is not listed, however it has been wrapped. Otherwise it is damaged. */
export function isFromNewer(unreadable: unknown): boolean {
  const held = unwrapped(unreadable);
  return isNewer(held) || (v.is(v.object({ record: v.unknown() }), held) && isNewer(held.record));
}

function parsedOrText(text: string): unknown {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return parsed.success ? parsed.output : text;
}

/** Progress and settings that cannot be read, whether moved out of the way or, like a newer version's, left in place. */
export function setAsideValues(): unknown[] {
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const value = (): unknown => parsedOrText(localStorage.getItem(key) ?? '');
      const isUnread =
        /^rensa-lab\..+\.unreadable/.test(key) ||
        (key === 'rensa-lab.progress' && !isProgress(value())) ||
        (key === 'rensa-lab.settings' && !areSettingsWhole(value()));
      return isUnread ? [value()] : [];
    });
  } catch {
    return [];
  }
}

const isListed = (record: unknown): record is RecentRecord =>
  isRecentRecord(record) && isIntact(record.study);

export function listRecent(): { records: RecentRecord[]; unreadable: unknown[] } {
  const { records, unreadable } = recent.list();
  return {
    records: records.filter(isListed),
    unreadable: [...records.filter((record) => !isIntact(record.study)), ...unreadable.map(parsedOrText)]
  };
}

/** Adds what is in neither Recent nor the bin. Returns how many, and those of either side that found no room. */
function mergeRecent(incoming: RecentRecord[], inBin: Set<string>): { added: number; left: RecentRecord[] } {
  const before = recent.list().records;
  const fresh = incoming.filter((record) => !recent.has(record.revision) && !inBin.has(binIdOf(record)));
  const open = new Set(before.map(({ id }) => id));
  // An earlier state of a study that has gone on since is not another tab's version of it.
  for (const record of fresh) recent.put(open.has(record.id) ? { ...record, id: record.revision } : record);
  recent.prune();
  const isKept = (record: RecentRecord): boolean => recent.has(record.revision);
  return {
    added: fresh.filter(isKept).length,
    left: [...before, ...fresh].filter((record) => !isKept(record))
  };
}

/** Restores all but a backup's saved studies. What cannot be read, and is not here already, is set aside in the library. */
export async function mergeShelves(
  backup: Backup
): Promise<{ recent: number; bin: number; aside: StoredRecord[] }> {
  const inBin = await bin.all();
  const { added, left } = mergeRecent(backup.recent.filter(isListed), new Set(inBin.map(({ id }) => id)));
  // The wait starts again, or an old backup's bin would vanish as it arrived.
  const items: Binned[] = [
    ...backup.bin.filter(isBinned).map((item) => ({ ...item, binned: Date.now() })),
    ...left.map((record) => binned(record, 'removed'))
  ];
  const toBin = await bin.add((present) => {
    const fresh = new Map(items.map((item) => [item.id, item]));
    for (const { id } of present) fresh.delete(id);
    return [...fresh.values()];
  });

  const known = new Set(
    [...setAsideValues(), ...inBin, ...listRecent().unreadable].map((value) => JSON.stringify(value))
  );
  const unreadable = [
    ...backup.recent.filter((record) => !isListed(record)),
    ...backup.bin.filter((item) => !isBinned(item)),
    ...backup.setAside
  ].filter((value) => !known.has(JSON.stringify(value)));
  const aside = await library.add((present) => newRecords(unreadable.map(setAside), present));
  return { recent: added, bin: toBin.length, aside };
}
