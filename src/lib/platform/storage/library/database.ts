import { retitle } from '$lib/study/commands/study-commands.ts';
import type { ViewedStudy } from '$lib/study/view.ts';
import { recent, type Origin } from '../recent.ts';
import { newRecords } from './backup.ts';
import { bin, binned, takeFromBin, type Binned } from './bin.ts';
import { editionOf, holdOneStudy, isEntry, makeEntry, revisedEntry, withTags, type Entry } from './entry.ts';
import { library, type StoredRecord } from '../store.ts';

const RECORDS_BETWEEN_PAUSES = 500;

export async function listLibrary(): Promise<{ entries: Entry[]; unreadable: StoredRecord[] }> {
  const sorted = { entries: [] as Entry[], unreadable: [] as StoredRecord[] };
  for (const [at, record] of (await library.all()).entries()) {
    // Telling an entry means decoding it, and thousands at once would stall the page.
    if (at && at % RECORDS_BETWEEN_PAUSES === 0) await new Promise((resume) => setTimeout(resume));
    if (isEntry(record)) sorted.entries.push(record);
    else sorted.unreadable.push(record);
  }
  return sorted;
}

/** The entry with this id, if there is one that this version may write over. */
export async function findEntry(id: string): Promise<Entry | undefined> {
  const record = await library.get(id);
  return isEntry(record) ? record : undefined;
}

export async function addEntry(study: ViewedStudy, tags: string[]): Promise<Entry> {
  const entry = makeEntry(study, tags);
  await library.transact((records) => records.add(entry));
  return entry;
}

/** Puts `next`, or nothing, in the place of `seen`. False means that another tab got there first. */
export const swapEntry = (seen: Entry, next?: Entry): Promise<boolean> =>
  library.transact(async (records) => {
    const stored = await records.get(seen.id);
    if (stored?.revision !== seen.revision) return !stored && !next;
    await (next ? records.put(next) : records.delete(seen.id));
    return true;
  });

/** Returns the entry as it waits in the bin, or nothing if another tab has changed it. */
export async function deleteEntry(seen: Entry): Promise<Binned | undefined> {
  const item = binned(seen, 'deleted');
  await bin.write([item]);
  return (await swapEntry(seen)) ? item : undefined;
}

/** Adds the records that are new, and returns them. A study that is here already gains the tags that it lacks. */
export const mergeRecords = (incoming: readonly StoredRecord[]): Promise<StoredRecord[]> =>
  library.transact(async (records) => {
    const present: StoredRecord[] = await records.getAll();
    const byId = new Map(present.map((record) => [record.id, record]));
    const tagged = incoming.flatMap((record) => {
      const here = byId.get(record.id);
      return (
        (isEntry(here) && isEntry(record) && holdOneStudy(here, record) && withTags(here, record.tags)) || []
      );
    });
    const added = newRecords(incoming, present);
    await Promise.all([...tagged, ...added].map(async (record) => records.put(record)));
    return added;
  });

/** Returns a study to where it came from, beside any that has taken its place. */
export async function putBack(item: Binned): Promise<void> {
  if (item.cause !== 'removed') await mergeRecords([item.record]);
  else {
    // As the latest, since Recent lets its oldest go.
    await recent.database.write([{ ...item.record, updated: Date.now(), replaces: [] }]);
    await recent.tidy();
  }
  await takeFromBin([item]);
}

export const originOf = (entry: Entry): Origin => ({
  id: entry.id,
  seen: `${editionOf(entry)} ${entry.title}`
});

/** The same origin, for a copy of the study that goes on under another title than the library's. */
export const retitled = ({ id, seen }: Origin, title: string): Origin => ({
  id,
  seen: `${seen.split(' ')[0]} ${title}`
});

const hasChanged = (entry: Entry, origin: Origin): boolean => !origin.seen.startsWith(`${editionOf(entry)} `);

/** The library's name for a study, unless the player has given it another since it was opened. */
export function titleToKeep(title: string, entry: Entry, { seen }: Origin): string {
  return title === seen.slice(seen.indexOf(' ') + 1) ? entry.title : title;
}

/**
 * Saves a study over its origin, whose earlier state goes to the bin. Where the origin is gone, or another tab has changed
 * it (`beside`), the study is saved as a new one. `naming` is given the origin as it is at that moment.
 */
export async function replaceEntry(
  origin: Origin,
  study: ViewedStudy,
  naming: (present?: Entry) => Pick<Entry, 'title' | 'tags'>
): Promise<{ entry: Entry; beside: boolean }> {
  const present = await findEntry(origin.id);
  const { title, tags } = naming(present);
  const named = retitle(title)(study);
  if (!present || hasChanged(present, origin))
    return { entry: await addEntry(named, tags), beside: present !== undefined };
  const entry = revisedEntry(present, named, tags);
  if (editionOf(entry) !== editionOf(present)) await bin.write([binned(present, 'replaced')]);
  return (await swapEntry(present, entry)) ? { entry, beside: false } : replaceEntry(origin, study, naming);
}
