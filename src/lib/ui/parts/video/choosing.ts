import { onMount } from 'svelte';
import { chooseFile } from '$lib/platform/files.ts';
import { notices } from '$lib/ui/app/notices.ts';
import { openStudy } from '$lib/ui/app/workspace.ts';
import { kitText } from '$lib/ui/kit/text.ts';

export const VIDEO_TYPES = 'video/*,.mp4,.m4v,.mov,.webm,.mkv';

/** Some systems know no type for a MOV or an MKV. */
export const isVideo = ({ type, name }: File): boolean =>
  type.startsWith('video/') || VIDEO_TYPES.split(',').some((ending) => name.toLowerCase().endsWith(ending));

const withOpening = (use: (opening: typeof import('./opening.ts')) => void): Promise<void> =>
  import('./opening.ts').then(use, () => notices.problem(kitText.loadFailed));

let showVideoTab: (() => void) | undefined;

/** The video that the study in view lacks goes beside its fields. Any other is offered for reading. */
export const takeVideo = (file: File): Promise<void> =>
  withOpening(({ attachVideo, showVideoDialog }) =>
    showVideoTab && attachVideo(file) ? showVideoTab() : showVideoDialog(file)
  );

export const chooseVideo = (): void =>
  chooseFile((file) => withOpening(({ showVideoDialog }) => showVideoDialog(file)), VIDEO_TYPES);

/** Calls back when a study that was read from a video takes the place of another, or gets its video back. Call it while a page initialises. */
export function onVideoOpened(opened: () => void): void {
  let { identity } = openStudy;
  onMount(() => {
    showVideoTab = opened;
    return () => void (showVideoTab === opened && (showVideoTab = undefined));
  });
  onMount(() =>
    openStudy.on({
      replaced() {
        if (openStudy.identity !== identity && openStudy.chapter.footage) opened();
        identity = openStudy.identity;
      }
    })
  );
}
