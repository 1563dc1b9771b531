import { EMPTY_FIELD } from '$lib/engine/field.ts';
import { restoreStudy } from '$lib/formats/own/stored.ts';
import { summaryOf, type Summary } from '$lib/platform/library/entry.ts';
import { problemText } from '$lib/ui/parts/common/problem-text.ts';
import { t } from '$lib/ui/parts/library/text.ts';

/** Replays the study, so it is for rows in view. One that will not open is titled with the reason. */
export function summaryOfStored(stored: string): Summary {
  const read = restoreStudy(stored);
  if (read.ok) return summaryOf(read.value);
  const title = read.error.code === 'newerVersion' ? problemText(read.error) : t.damaged(1);
  return { title, cells: EMPTY_FIELD.join(''), links: 0, score: 0, moves: 0 };
}
