// Giving the chapter in view another size, in place or as a copy.
import { STANDARD_SIZE, sameSize, sizeOf, type Size } from '$lib/engine/size.ts';
import { newId } from '$lib/platform/chance.ts';
import { cutByResize } from '$lib/study/edits/resize-cut.ts';
import { resize } from '$lib/study/edits/resize.ts';
import { newStudy } from '$lib/study/view.ts';
import { openCopy } from '$lib/ui/app/navigation.ts';
import { notices } from '$lib/ui/app/notices.ts';
import { offerUndo, openStudy as open } from '$lib/ui/app/workspace.ts';
import { sizeName } from './name-text.ts';
import { cutText, offText, t, type StandardFeature } from './size-text.ts';

export function resizeChapter(size: Size): void {
  if (sameSize(size, sizeOf(open.chapter.rules))) return;
  const cut = cutByResize(open.chapter, open.view, size);
  open.run(resize(size));
  offerUndo(`${t.resized(sizeName(size))} ${cutText(cut)}`);
}

/** The way on to what needs a standard field. The copy is a study of its own, so the original keeps every puyo. */
export function openStandardCopy(): void {
  const { chapter, view } = open;
  const copy = newStudy([resize(STANDARD_SIZE)(chapter, view).chapter]);
  const said = `${t.copied} ${cutText(cutByResize(chapter, view, STANDARD_SIZE))}`;
  openCopy(undefined, { identity: { id: newId() }, ...copy }, undefined, said);
}

/** For a feature that is only a button, and so has no room for the line. */
export const tellOff = (feature: StandardFeature): void =>
  notices.show({ text: offText(feature), action: { label: t.openCopy, run: openStandardCopy } });
