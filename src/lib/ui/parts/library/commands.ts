import { restoreStudy } from '$lib/formats/own/stored.ts';
import { deleteEntry, putEntry } from '$lib/platform/library/database.ts';
import { makeEntry, type Entry } from '$lib/platform/library/entry.ts';
import { MAX_TITLE, type Study } from '$lib/study/study.ts';
import { openImported } from '../common/handover.ts';
import { notices } from '../common/notices.ts';
import { problemText } from '../common/problem-text.ts';
import { words } from '../common/text.ts';
import { t } from './text.ts';

/** The entry that this tab last opened or saved, which Save offers to replace. */
export const origin: { entry?: Entry } = {};

export const titleOf = (entry: Entry): string => entry.title || words.untitled;

/** What went wrong with a write, in words, or nothing. */
export const failureOf = (write: Promise<boolean>): Promise<string> =>
  write.then(
    (written) => (written ? '' : t.conflict),
    () => t.cannotSave
  );

async function succeeds(write: Promise<boolean>): Promise<boolean> {
  const failure = await failureOf(write);
  if (failure) notices.problem(failure);
  return !failure;
}

function withStudy(entry: Entry, use: (study: Study) => unknown): void {
  const study = restoreStudy(entry.study);
  if (study.ok) use(study.value);
  else notices.problem(problemText(study.error));
}

export function open(entry: Entry): void {
  origin.entry = entry;
  withStudy(entry, openImported);
}

export const rename = (entry: Entry, title: string, tags: string[]): void =>
  withStudy(entry, (study) => succeeds(putEntry(makeEntry({ ...study, title }, tags, entry.id), entry)));

export function duplicate(entry: Entry): void {
  const title = t.copyOf(titleOf(entry)).slice(0, MAX_TITLE);
  withStudy(entry, (study) => succeeds(putEntry(makeEntry({ ...study, title }, entry.tags))));
}

export async function remove(entry: Entry): Promise<void> {
  if (await succeeds(deleteEntry(entry)))
    notices.show({
      text: t.deleted(titleOf(entry)),
      action: { label: words.undo, run: () => succeeds(putEntry(entry)) }
    });
}
