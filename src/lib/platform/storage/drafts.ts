import * as v from 'valibot';
import { checksum } from '$lib/formats/own/seal.ts';
import { restoreStudy } from '$lib/formats/own/stored.ts';
import type { ViewedStudy } from '$lib/study/view.ts';
import type { RecentRecord, RecentStore, SoloPage } from './recent.ts';

// The first release kept one draft a page, in local storage and again in each tab's session storage.

const DraftSchema = v.object({ version: v.literal(1), hash: v.string(), study: v.string() });

export function parseDraft(
  stored: unknown
): { study: ViewedStudy; hash: string; stored: string } | undefined {
  if (!v.is(DraftSchema, stored)) return undefined;
  const study = restoreStudy(stored.study);
  return study.ok ? { study: study.value, hash: stored.hash, stored: stored.study } : undefined;
}

/** Moves a page's draft into Recent, and returns it. One that cannot be read or moved stays where it is. */
export function migrateDraft(
  page: SoloPage,
  area: () => Storage,
  recent: RecentStore,
  updated: number
): { record: RecentRecord; hash: string } | undefined {
  const key = `rensa-lab.draft.${page}`;
  try {
    const draft = parseDraft(JSON.parse(area().getItem(key) ?? 'null'));
    if (!draft) return undefined;
    // Named by its content, so that every tab's copy of one draft makes one record.
    const id = `${page}-${checksum(draft.stored)}`;
    const record: RecentRecord = {
      version: 1,
      id,
      revision: id,
      updated,
      page,
      study: draft.stored,
      replaces: []
    };
    if (recent.put(record)) area().removeItem(key);
    return { record, hash: draft.hash };
  } catch {
    return undefined;
  }
}
