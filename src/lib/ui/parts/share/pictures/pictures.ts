import { CELL } from '$lib/board/geometry.ts';
import { framePictures, stripPicture, type Look } from '$lib/board/pictures/layout.ts';
import type { Illustration } from '$lib/board/pictures/illustration.ts';
import { lettersOf } from '$lib/reading/letters.ts';
import { setupOf, type Chapter } from '$lib/study/study.ts';
import type { Chain } from '$lib/engine/chain.ts';
import { gridOf } from '$lib/engine/grid.ts';
import { animationPanels, linkPanels, panelInView, summaryLines, type Subject } from '../panels.ts';

export const PICTURE_KINDS = ['step', 'strip', 'animation'] as const;
export type PictureKind = (typeof PICTURE_KINDS)[number];

/** The pixels of a cell. */
export const CELL_SIZES: Record<PictureKind, number> = { step: 80, strip: 50, animation: 44 };

/** A phone's canvas holds no more than a square of this side. */
const LARGEST_SIDE = 4096;

export const fittedCellSize = ({ width, height }: Illustration, wanted: number): number =>
  Math.min(wanted, Math.floor((CELL * LARGEST_SIDE) / Math.sqrt(width * height)));

/** A still picture has no duration. */
export interface TimedIllustration extends Illustration {
  milliseconds?: number;
}

export type PictureOptions = Pick<Look, 'crop' | 'measure'>;

/** What the Images tab draws. */
export interface Pictured {
  title: string;
  /** The one whose links the CSV lists. Without it there is no strip or animation either. */
  chain?: Chain;
  /** Says which chain the strip, the animation and the CSV are of, where that is not plain. */
  about?: string;
  cellSizes: Record<PictureKind, number>;
  frames(kind: PictureKind, options: PictureOptions): TimedIllustration[];
}

export const lookOf = (chapter: Chapter, options: PictureOptions): Look => ({
  ...options,
  title: chapter.title,
  grid: gridOf(chapter.rules),
  letters: chapter.letters && lettersOf(setupOf(chapter))
});

export const soloPictured = (subject: Subject): Pictured => ({
  title: subject.chapter.title,
  chain: subject.chain.links.length ? subject.chain : undefined,
  cellSizes: CELL_SIZES,
  frames: (kind, options) => framesOf(kind, subject, options)
});

/** One frame, unless it is the animation. That and the strip need a chain with links. */
export function framesOf(kind: PictureKind, subject: Subject, options: PictureOptions): TimedIllustration[] {
  const look = lookOf(subject.chapter, options);
  if (kind === 'step') return framePictures([panelInView(subject)], look);
  if (kind === 'strip')
    return [stripPicture(linkPanels(subject), summaryLines(subject.chain).join(' · '), look)];
  const panels = animationPanels(subject);
  return framePictures(panels, look).map((picture, order) => ({
    ...picture,
    milliseconds: panels[order].milliseconds
  }));
}
