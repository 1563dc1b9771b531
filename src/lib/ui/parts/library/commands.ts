import { restoreStudy } from '$lib/formats/own/stored.ts';
import { binned, takeFromBin, type Binned } from '$lib/platform/storage/library/bin.ts';
import {
  addEntry,
  deleteEntry,
  originOf,
  putBack,
  swapEntry
} from '$lib/platform/storage/library/database.ts';
import { revisedEntry, type Entry } from '$lib/platform/storage/library/entry.ts';
import { isNewerDatabase } from '$lib/platform/storage/store.ts';
import { recent, type RecentRecord } from '$lib/platform/storage/recent.ts';
import { shorten } from '$lib/study/shorten.ts';
import { retitle } from '$lib/study/commands/study-commands.ts';
import { MAX_TITLE } from '$lib/study/study.ts';
import type { ViewedStudy } from '$lib/study/view.ts';
import { openSaved } from '$lib/ui/app/opening.ts';
import { notices } from '$lib/ui/app/notices.ts';
import { problemText } from '$lib/ui/app/problem-text.ts';
import { words } from '$lib/ui/app/text.ts';
import { t } from './text.ts';

export const titleOf = ({ title }: { title: string }): string => title || words.untitled;

/** Why a write was refused, in words. */
export const failureText = (error: unknown): string =>
  isNewerDatabase(error) ? t.newerLibrary : t.cannotSave;

export async function reporting(work: () => Promise<unknown>): Promise<void> {
  await work().catch((error) => notices.problem(failureText(error)));
}

export async function withStudy(
  record: { study: string },
  use: (study: ViewedStudy) => unknown
): Promise<void> {
  const study = restoreStudy(record.study);
  if (study.ok) await use(study.value);
  else notices.problem(problemText(study.error));
}

export const open = (entry: Entry): Promise<void> =>
  withStudy(entry, (study) => openSaved(study, originOf(entry)));

export const rename = (entry: Entry, title: string, tags: string[]): Promise<void> =>
  reporting(() =>
    withStudy(entry, async (study) => {
      const written = await swapEntry(entry, revisedEntry(entry, retitle(title)(study), tags));
      if (!written) notices.problem(t.conflict);
    })
  );

export function duplicate(entry: Entry): Promise<void> {
  const title = shorten(t.copyOf(titleOf(entry)), MAX_TITLE);
  return reporting(() => withStudy(entry, (study) => addEntry(retitle(title)(study), entry.tags)));
}

function offerUndo(item: Binned, title: string): void {
  notices.show({
    text: t.deleted(title),
    action: { label: words.undo, run: () => reporting(() => putBack(item)) }
  });
}

export const remove = (entry: Entry): Promise<void> =>
  reporting(async () => {
    const item = await deleteEntry(entry);
    if (item) offerUndo(item, titleOf(entry));
    else notices.problem(t.conflict);
  });

export const removeFromRecent = (record: RecentRecord, title: string): Promise<void> =>
  reporting(async () => {
    await recent.moveToBin([record]);
    offerUndo(binned(record, 'removed'), title);
  });

export const takeBack = (item: Binned, title: string): Promise<void> =>
  reporting(async () => {
    await putBack(item);
    notices.show({ text: t.wasPutBack(title) });
  });

export const emptyBin = (items: Binned[]): Promise<void> => reporting(() => takeFromBin(items));
