import type { ViewedStudy } from '$lib/study/view.ts';
import { wrap } from 'comlink';
import { mount, unmount } from 'svelte';
import { MOST_MEGAPIXELS } from '$lib/vision/picture/limit.ts';
import { notices } from '$lib/ui/app/notices.ts';
import type { ReadFields } from './reader.worker.ts';
import ScreenshotDialog from './ScreenshotDialog.svelte';
import { t } from './text.ts';

const MOST_MEGABYTES = 30;

/** Loading gives a picture's size without decoding it. */
const loaded = (url: string): Promise<HTMLImageElement | undefined> =>
  new Promise((resolve) => {
    const image = Object.assign(new Image(), { src: url });
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  });

export async function openScreenshot(
  file: File,
  onopen: (viewed: ViewedStudy, doubt?: string) => void
): Promise<void> {
  if (file.size > MOST_MEGABYTES * 1e6) return notices.problem(t.tooHeavy(MOST_MEGABYTES));
  const url = URL.createObjectURL(file);
  const image = await loaded(url);
  if (!image || image.width * image.height > MOST_MEGAPIXELS * 1e6) {
    URL.revokeObjectURL(url);
    return notices.problem(image ? t.tooLarge(MOST_MEGAPIXELS) : t.unreadable);
  }

  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) => (worker.onerror = reject));
  const readFields = wrap<ReadFields>(worker);
  const dialog = mount(ScreenshotDialog, {
    target: document.querySelector('main')!,
    props: {
      picture: { url, width: image.width, height: image.height },
      read: (frame) => Promise.race([readFields(file, frame), failed]),
      onopen,
      onclose() {
        worker.terminate();
        URL.revokeObjectURL(url);
        void unmount(dialog);
      }
    }
  });
}
