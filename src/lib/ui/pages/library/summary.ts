import { restoreStudy } from '$lib/formats/own/stored.ts';
import { summaryOf, type Summary } from '$lib/platform/library/entry.ts';

/** Replays the study, so it is for rows in view. A listed record is known to open. */
export function summaryOfStored(stored: string): Summary {
  const read = restoreStudy(stored);
  if (!read.ok) throw new Error(read.error.message);
  return summaryOf(read.value);
}
