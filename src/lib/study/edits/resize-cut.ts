import { puyosIn } from '../../engine/field.ts';
import type { Size } from '../../engine/size.ts';
import { isMatch, type Chapter } from '../study.ts';
import type { Cursor } from '../view.ts';
import { inView, resize } from './resize.ts';

/** What a change of size leaves behind. */
export interface Cut {
  puyos: number;
  marks: number;
  moves: number;
  /** The items of the written queues. */
  pairs: number;
  deal: boolean;
  task: boolean;
  side: boolean;
}

const marksIn = (chapter: Chapter): number =>
  [chapter, ...chapter.tree].flatMap(({ marks = [] }) => marks).length;
const pairsIn = ({ sides }: Chapter): number => sides.flatMap(({ queue }) => queue).length;

export function cutByResize(chapter: Chapter, cursor: Cursor, size: Size): Cut {
  const { chapter: resized } = resize(size)(chapter, cursor);
  const changes = resized !== chapter;
  return {
    puyos: changes ? puyosIn(inView(chapter, cursor).field) - puyosIn(resized.sides[0].field) : 0,
    marks: marksIn(chapter) - marksIn(resized),
    moves: chapter.tree.length - resized.tree.length,
    pairs: pairsIn(chapter) - pairsIn(resized),
    deal: changes && chapter.sides.some(({ deal }) => deal),
    task: changes && chapter.task !== undefined,
    side: changes && isMatch(chapter)
  };
}

export const cutsAnything = (cut: Cut): boolean => Object.values(cut).some(Boolean);
