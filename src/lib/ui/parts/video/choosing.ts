import { onMount } from 'svelte';
import { chooseFile } from '$lib/platform/files.ts';
import { notices } from '$lib/ui/app/notices.ts';
import { openStudy } from '$lib/ui/app/workspace.ts';
import { kitText } from '$lib/ui/kit/text.ts';

export const VIDEO_TYPES = 'video/*,.mp4,.m4v,.mov,.webm,.mkv';

/** Some systems know no type for a MOV or an MKV. */
export const isVideo = ({ type, name }: File): boolean =>
  type.startsWith('video/') || VIDEO_TYPES.split(',').some((ending) => name.toLowerCase().endsWith(ending));

export const openVideo = (file: File): Promise<void> =>
  import('./opening.ts').then(
    ({ showVideoDialog }) => showVideoDialog(file),
    () => notices.problem(kitText.loadFailed)
  );

export const chooseVideo = (): void => chooseFile(openVideo, VIDEO_TYPES);

/** Calls back when a study that was read from a video takes the place of another. Call it while a page initialises. */
export function onVideoOpened(opened: () => void): void {
  let { identity } = openStudy;
  onMount(() =>
    openStudy.on({
      replaced() {
        if (openStudy.identity !== identity && openStudy.chapter.footage) opened();
        identity = openStudy.identity;
      }
    })
  );
}
