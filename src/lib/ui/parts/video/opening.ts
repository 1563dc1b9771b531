import { wrap } from 'comlink';
import { mount, unmount } from 'svelte';
import { newId } from '$lib/platform/chance.ts';
import { shorten } from '$lib/study/shorten.ts';
import { MAX_TITLE, withTitle, type Chapter, type Study } from '$lib/study/study.ts';
import { START_VIEW } from '$lib/study/view.ts';
import { openCopy } from '$lib/ui/app/navigation.ts';
import { notices } from '$lib/ui/app/notices.ts';
import { autosave, openStudy } from '$lib/ui/app/workspace.ts';
import { kitText } from '$lib/ui/kit/text.ts';
import { kilobytesOf } from './footage.ts';
import { videoFiles } from './files.svelte.ts';
import type { ReaderApi } from './reader.worker.ts';
import { t } from './text.ts';
import VideoDialog from './VideoDialog.svelte';

async function openRead(file: File, read: Study, caveat: string): Promise<boolean> {
  const study = withTitle(read, shorten(file.name.replace(/\.\w+$/, ''), MAX_TITLE));
  videoFiles.set(kilobytesOf(file), file);
  const said = `${t.roundsRead(study.chapters.length)} ${caveat}`.trim();
  openCopy('sandbox', { identity: { id: newId() }, study, view: START_VIEW }, 'video', said);
  await autosave.keep();
  return autosave.status !== 'failed';
}

/** False unless the open study was read from this file, and is without it. */
export function attachVideo(file: File): boolean {
  const kilobytes = kilobytesOf(file);
  const isItsOwn = ({ footage }: Chapter): boolean => footage?.kilobytes === kilobytes;
  if (!openStudy.chapters.some(isItsOwn) || videoFiles.get(kilobytes)?.size === file.size) return false;
  videoFiles.set(kilobytes, file);
  if (!isItsOwn(openStudy.chapter)) openStudy.goToChapter(openStudy.chapters.findIndex(isItsOwn));
  return true;
}

export function showVideoDialog(file: File): void {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const dialog = mount(VideoDialog, {
    target: document.querySelector('main')!,
    props: { file, reader: wrap<ReaderApi>(worker), onread: (...read) => openRead(file, ...read), onclose }
  });

  function onclose(): void {
    worker.terminate();
    void unmount(dialog);
  }

  worker.onerror = () => {
    onclose();
    notices.problem(kitText.loadFailed);
  };
}
