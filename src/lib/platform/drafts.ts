import * as v from 'valibot';
import { restoreStudy, storeStudy } from '../formats/own/stored.ts';
import type { Study } from '../study/study.ts';
import { readStored, writeStored, type Area } from './storage.svelte.ts';

const DraftSchema = v.object({ version: v.literal(1), hash: v.string(), study: v.string() });

/** A page's work in progress, and the hash that the address bar held then, which may be older or empty. */
export interface Draft {
  study: Study;
  hash: string;
}

export function parseDraft(stored: unknown): Draft | undefined {
  if (!v.is(DraftSchema, stored)) return undefined;
  const study = restoreStudy(stored.study);
  return study.ok ? { study: study.value, hash: stored.hash } : undefined;
}

/** The session's draft belongs to this tab; the local one is the latest from any tab, and outlives a crash. */
export const loadDraft = (page: string, area: Area): Draft | undefined =>
  parseDraft(readStored(`draft.${page}`, area));

export function saveDraft(page: string, { study, hash }: Draft): void {
  const stored = { version: 1, hash, study: storeStudy(study) };
  writeStored(`draft.${page}`, stored, 'sessionStorage');
  writeStored(`draft.${page}`, stored, 'localStorage');
}
