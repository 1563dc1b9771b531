import { framePictures, stripPicture, type Look } from '$lib/board/pictures/layout.ts';
import type { Illustration } from '$lib/board/pictures/illustration.ts';
import { lettersOf } from '$lib/reading/letters.ts';
import { setupOf } from '$lib/study/study.ts';
import { animationPanels, linkPanels, panelInView, summaryLines, type Subject } from '../panels.ts';

export const PICTURE_KINDS = ['step', 'strip', 'animation'] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];

/** The pixels of a cell. */
export const CELL_SIZES: Record<PictureKind, number> = { step: 80, strip: 50, animation: 44 };

/** A still picture has no duration. */
export interface TimedIllustration extends Illustration {
  milliseconds?: number;
}

/** One frame, unless it is the animation. That and the strip need a chain with links. */
export function framesOf(
  kind: PictureKind,
  subject: Subject,
  options: Pick<Look, 'crop' | 'measure'>
): TimedIllustration[] {
  const { chapter } = subject;
  const look = { ...options, title: chapter.title, letters: chapter.letters && lettersOf(setupOf(chapter)) };
  if (kind === 'step') return framePictures([panelInView(subject)], look);
  if (kind === 'strip')
    return [stripPicture(linkPanels(subject), summaryLines(subject.chain).join(' · '), look)];
  const panels = animationPanels(subject);
  return framePictures(panels, look).map((picture, order) => ({
    ...picture,
    milliseconds: panels[order].milliseconds
  }));
}
