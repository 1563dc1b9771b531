import type { Binned } from '$lib/platform/storage/library/bin.ts';
import { listLibrary } from '$lib/platform/storage/library/database.ts';
import type { Entry } from '$lib/platform/storage/library/entry.ts';
import { isPersistent, lastBackup } from '$lib/platform/storage/library/safekeeping.ts';
import { isFromNewer, listBin, listRecent } from '$lib/platform/storage/library/shelves.ts';
import { isNewerDatabase } from '$lib/platform/storage/store.ts';
import type { RecentRecord } from '$lib/platform/storage/recent.ts';

export interface Contents {
  saved: Entry[];
  recent: RecentRecord[];
  bin: Binned[];
  damaged: unknown[];
  newer: number;
  /** Why a database would not open. What waits to go into Recent's is listed all the same. */
  closed: Partial<Record<'saved' | 'recent' | 'bin', 'newerLibrary' | 'cannotRead'>>;
  persistent: boolean;
  backedUp?: number;
}

export async function readContents(): Promise<Contents> {
  const closed: Contents['closed'] = {};
  const refusing =
    (shelf: keyof typeof closed) =>
    (error: unknown): undefined => {
      closed[shelf] = isNewerDatabase(error) ? 'newerLibrary' : 'cannotRead';
    };
  const [library, recent, bin, persistent] = await Promise.all([
    listLibrary().catch(refusing('saved')),
    listRecent(),
    listBin().catch(refusing('bin')),
    isPersistent()
  ]);
  if (recent.error) refusing('recent')(recent.error);
  const unreadable = [library, bin, recent].flatMap((shelf): unknown[] => shelf?.unreadable ?? []);
  const damaged = unreadable.filter((record) => !isFromNewer(record));
  return {
    saved: library?.entries ?? [],
    recent: recent.records,
    bin: bin?.items ?? [],
    damaged,
    newer: unreadable.length - damaged.length,
    closed,
    persistent,
    backedUp: lastBackup()
  };
}
