// The results that a coach has, which are those in Recent and the library.
import { restoreStudy } from '$lib/formats/own/stored.ts';
import { newId } from '$lib/platform/chance.ts';
import { listLibrary, originOf } from '$lib/platform/storage/library/database.ts';
import { recent } from '$lib/platform/storage/recent.ts';
import type { WorkingCopy } from '$lib/state/study/open-study.svelte.ts';
import type { Study } from '$lib/study/study.ts';
import { handInOf } from '$lib/training/tasks/results.ts';
import { autosave } from '$lib/ui/app/workspace.ts';

export interface Kept {
  study: Study;
  handIn: string;
  /** It as a study of this tab, to open. */
  copy: () => WorkingCopy;
}

/** The copy that was changed last of each result, newest first. */
export async function keptResults(): Promise<Kept[]> {
  const [{ records }, saved] = await Promise.all([recent.list(), listLibrary().catch(() => undefined)]);
  const kept = new Map<string, Kept>();
  for (const record of [...records, ...(saved?.entries ?? [])].sort((a, b) => b.updated - a.updated)) {
    const read = restoreStudy(record.study);
    if (!read.ok || !read.value.study.result) continue;
    const { study } = read.value;
    const handIn = handInOf(study);
    const copy = (): WorkingCopy =>
      'page' in record
        ? autosave.copyOf(record)!
        : { identity: autosave.identify({ id: newId(), origin: originOf(record) }), ...read.value };
    if (!kept.has(handIn)) kept.set(handIn, { study, handIn, copy });
  }
  return [...kept.values()];
}
