// A study file in the viewer. One that fits a URL becomes that URL, and a larger one lasts as long as the tab.
import { SvelteMap } from 'svelte/reactivity';
import { checksum } from '$lib/formats/own/seal.ts';
import { writeUrl } from '$lib/formats/own/url.ts';
import { refuse } from '$lib/formats/problems.ts';
import { attempt, type Result } from '$lib/formats/result.ts';
import { MAX_FILE_MEGABYTES, isStudyFile, readStudyFile } from '$lib/formats/study-file.ts';
import { readTextFile } from '$lib/platform/files.ts';
import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
import { START_VIEW, type ViewedStudy } from '$lib/study/view.ts';
import { FILE_HASH } from './reading-memory.ts';

/** The files of this visit, by hash. Session storage has room for only a few megabytes, so it holds the last. */
const opened = new SvelteMap<string, Result<ViewedStudy>>();

const hashOf = (text: string): string => FILE_HASH + checksum(text);

/** A file was saved wherever its author happened to be, and a reader begins at the start. */
const read = (text: string): Result<ViewedStudy> =>
  attempt(() => (isStudyFile(text) ? { ...readStudyFile(text), view: START_VIEW } : refuse('notStudyFile')));

/** Undefined if this tab no longer has it. */
export function fileAt(hash: string): Result<ViewedStudy> | undefined {
  const text = readStored('viewed-file', 'sessionStorage');
  return opened.get(hash) ?? (typeof text === 'string' && hashOf(text) === hash ? read(text) : undefined);
}

/** Goes to the file's address, where a file that cannot be read is explained. Back returns to what was in view. */
export async function openFile(file: File): Promise<void> {
  const fits = file.size <= MAX_FILE_MEGABYTES * 1e6;
  const text = fits ? await readTextFile(file).catch(() => '') : '';
  const study = fits ? read(text) : attempt(() => refuse('tooLarge', { megabytes: MAX_FILE_MEGABYTES }));
  const url = study.ok ? writeUrl(study.value, location.href) : study;
  if (url.ok) return location.assign(url.value);
  const hash = hashOf(text || String(file.size));
  opened.set(hash, study);
  if (study.ok) writeStored('viewed-file', text, 'sessionStorage');
  location.hash = hash;
}
