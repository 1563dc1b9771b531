import type { ViewedStudy } from '../study/view.ts';
import { readHash } from './own/url.ts';
import { MAX_TEXT_LENGTH } from './read-study.ts';
import { ownHashesIn } from './read-url.ts';

/** Half of what Recent holds. */
export const MOST_RESULTS = 100;

export interface Results {
  results: ViewedStudy[];
  /** Our URLs that are damaged, or that come after the first `MOST_RESULTS`. */
  unread: number;
}

/** The results in a stretch of chat that holds several of our URLs. Other studies among them are passed over. */
export function readResultsIn(text: string): Results | undefined {
  const hashes = text.length > MAX_TEXT_LENGTH ? [] : [...new Set(ownHashesIn(text))];
  if (hashes.length < 2) return undefined;
  const studies = hashes.slice(0, MOST_RESULTS).flatMap((hash) => {
    const read = readHash(hash);
    return read.ok ? [read.value] : [];
  });
  const results = studies.filter(({ study }) => study.result);
  return results.length ? { results, unread: hashes.length - studies.length } : undefined;
}
