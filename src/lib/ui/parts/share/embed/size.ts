import { aspectOf, croppedAspect } from '$lib/board/geometry.ts';
import { gridOf } from '$lib/engine/grid.ts';
import type { EmbedSize } from '$lib/formats/embed.ts';
import { Replay } from '$lib/study/replay.ts';
import { isMatch, setupOf, type Chapter } from '$lib/study/study.ts';
import { rowsInUse } from '../../notes/rows-in-use.ts';

/** In pixels, as the viewer's `embed` folder lays them out. */
const BUTTONS = 36;
const SCORES = 24;
const CAPTION = { line: 17, beneath: 6, beside: 16, letter: 7, wideLetter: 14 };

/** An estimate. If the words wrap otherwise, the board makes up the difference. */
function captionHeight(caption: string, width: number): number {
  const { line, beneath, beside, letter, wideLetter } = CAPTION;
  const length = [...caption].reduce((sum, sign) => sum + (sign < '\u2e80' ? letter : wideLetter), 0);
  return caption ? line * Math.ceil(length / (width - beside)) + beneath : 0;
}

/** The frame that a chapter's board fills at this width. */
export function boardEmbedSize(chapter: Chapter, width: number, caption: string): EmbedSize {
  const board = isMatch(chapter)
    ? width / 2 / aspectOf(true) + SCORES
    : width / croppedAspect(rowsInUse(chapter, new Replay(setupOf(chapter))), gridOf(chapter.rules));
  return { width, height: Math.ceil(board) + BUTTONS + captionHeight(caption, width) };
}
