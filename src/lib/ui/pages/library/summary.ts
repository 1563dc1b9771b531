import { restoreStudy } from '$lib/formats/own/stored.ts';
import { summaryOf, type Entry, type Summary } from '$lib/platform/storage/library/entry.ts';
import { differencesBetween, type Difference } from '$lib/study/differences.ts';
import type { ViewedStudy } from '$lib/study/view.ts';

/** A listed record is known to open. */
function opened(stored: string): ViewedStudy {
  const read = restoreStudy(stored);
  if (!read.ok) throw new Error(read.error.message);
  return read.value;
}

/** Replays the study, so it is for rows in view. */
export const summaryOfStored = (stored: string): Summary => summaryOf(opened(stored));

export const differencesOfStored = (one: string, other: string): Difference[] =>
  differencesBetween(opened(one).study, opened(other).study);

const SLICE_MILLISECONDS = 6;
const chainsByRevision = new Map<string, Pick<Summary, 'links' | 'score'>>();

/** An entry stored with no links may be building a chain: the first release counted only what pops. */
export function withMainChain(entry: Entry): Entry {
  if (entry.links) return entry;
  const key = `${entry.id} ${entry.revision}`;
  const { links, score } = chainsByRevision.get(key) ?? summaryOfStored(entry.study);
  chainsByRevision.set(key, { links, score });
  return links ? { ...entry, links, score } : entry;
}

/** The same for a whole library, in slices that leave the page free. Stopping it gives nothing. */
export async function withMainChains(entries: Entry[], signal: AbortSignal): Promise<Entry[] | undefined> {
  const completed: Entry[] = [];
  let pauseAt = performance.now() + SLICE_MILLISECONDS;
  for (const entry of entries) {
    if (performance.now() > pauseAt) {
      await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) return;
      pauseAt = performance.now() + SLICE_MILLISECONDS;
    }
    completed.push(withMainChain(entry));
  }
  return completed;
}
