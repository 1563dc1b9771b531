import * as v from 'valibot';
import { restoreStudy } from '$lib/formats/own/stored.ts';
import type { ViewedStudy } from '$lib/study/view.ts';

export const MOST_RECENT = 200;
/** These are never let go to make room. */
const ALWAYS_KEPT = 50;
const PREFIX = 'rensa-lab.recent.';

/** The library entry that a study came from, and what that entry held then. */
export const OriginSchema = v.object({ id: v.string(), seen: v.string() });
export const StudyPageSchema = v.picklist(['editor', 'sandbox']);

/**
 * Version 1 of a study in Recent. Every write has a new revision, and so a new key, and removes only the revision that it
 * grew from. Two tabs therefore cannot write over each other, with no lock.
 */
const RecentSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  revision: v.string(),
  updated: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  page: StudyPageSchema,
  study: v.string(),
  origin: v.optional(OriginSchema)
});

export type Origin = v.InferOutput<typeof OriginSchema>;
export type StudyPage = v.InferOutput<typeof StudyPageSchema>;
export type RecentRecord = v.InferOutput<typeof RecentSchema>;

export const isRecentRecord = (record: unknown): record is RecentRecord => v.is(RecentSchema, record);

export function studyOfRecent(record: RecentRecord): ViewedStudy | undefined {
  const read = restoreStudy(record.study);
  return read.ok ? read.value : undefined;
}

/** The studies that a player has changed. They are in local storage, which can still be written as a tab closes. */
export class RecentStore {
  /** `area` throws where storage is blocked. */
  constructor(private readonly area: () => Storage) {}

  /** Newest first. `unreadable` is the text of whatever is damaged or from a newer version, which is left as it is. */
  list(): { records: RecentRecord[]; unreadable: string[] } {
    const records: RecentRecord[] = [];
    const unreadable: string[] = [];
    for (const text of this.#texts()) {
      const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), RecentSchema), text);
      if (parsed.success) records.push(parsed.output);
      else unreadable.push(text);
    }
    return { records: records.sort((a, b) => b.updated - a.updated), unreadable };
  }

  has(revision: string): boolean {
    try {
      return this.area().getItem(PREFIX + revision) !== null;
    } catch {
      return false;
    }
  }

  /** False where storage is blocked, or is still full when the oldest studies have made room. */
  put(record: RecentRecord): boolean {
    if (this.#write(record)) return true;
    const spare = this.#spare(ALWAYS_KEPT);
    for (const { revision } of spare) {
      this.remove(revision);
      if (this.#write(record)) return true;
    }
    // Letting them go did not help.
    for (const older of spare) this.#write(older);
    return false;
  }

  remove(revision: string): void {
    this.area().removeItem(PREFIX + revision);
  }

  prune(): void {
    for (const { revision } of this.#spare(MOST_RECENT)) this.remove(revision);
  }

  /** Those beyond the newest `kept`, oldest first. One that this version cannot open is not its to remove. */
  #spare(kept: number): RecentRecord[] {
    return this.list().records.slice(kept).filter(studyOfRecent).reverse();
  }

  #write(record: RecentRecord): boolean {
    try {
      this.area().setItem(PREFIX + record.revision, JSON.stringify(record));
      return true;
    } catch {
      return false;
    }
  }

  #texts(): string[] {
    try {
      const area = this.area();
      const keys = Array.from({ length: area.length }, (_, at) => area.key(at) ?? '');
      return keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => area.getItem(key) ?? []);
    } catch {
      return [];
    }
  }
}

export const recent = new RecentStore(() => localStorage);

/** Calls back when another tab changes Recent. Returns the function that stops it. */
export function watchRecent(changed: () => void): () => void {
  const heard = ({ key }: StorageEvent): unknown => (key === null || key.startsWith(PREFIX)) && changed();
  addEventListener('storage', heard);
  return () => removeEventListener('storage', heard);
}
