import type { ViewedStudy } from '$lib/study/view.ts';
import { mount, unmount } from 'svelte';
import { MOST_MEGAPIXELS } from '$lib/vision/picture/limit.ts';
import { notices } from '$lib/ui/app/notices.ts';
import { pixelsOf } from './decoding.ts';
import { startReader } from './reader.ts';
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
  const isTooLarge = image && image.width * image.height > MOST_MEGAPIXELS * 1e6;
  const pixels = image && !isTooLarge && (await pixelsOf(image).catch(() => undefined));
  if (!pixels) {
    URL.revokeObjectURL(url);
    return notices.problem(isTooLarge ? t.tooLarge(MOST_MEGAPIXELS) : t.unreadable);
  }

  const picture = { url, width: pixels.width, height: pixels.height };
  const reader = startReader(pixels);
  const dialog = mount(ScreenshotDialog, {
    target: document.querySelector('main')!,
    props: {
      picture,
      read: reader.read,
      onopen,
      onclose() {
        reader.stop();
        URL.revokeObjectURL(url);
        void unmount(dialog);
      }
    }
  });
}
