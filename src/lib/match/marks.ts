import type { Mark } from '../engine/mark.ts';
import type { Seat } from '../engine/seat.ts';
import { marksAt } from '../study/marks.ts';
import type { Chapter } from '../study/study.ts';
import { ROOT } from '../study/tree.ts';
import { moveAt, type Timeline } from './timeline.ts';

/** What is drawn on a side's field at an instant: the marks of the last move to land, or of both if two landed together. */
export function marksOnSide(chapter: Chapter, timeline: Timeline, instant: number, seat: Seat): Mark[] {
  const last = moveAt(timeline, instant);
  const nodes = last
    ? timeline.moves.filter(({ landed }) => landed === last.landed).map(({ node }) => node.id)
    : [ROOT];
  return nodes.flatMap((node) => marksAt(chapter, node, 0, seat));
}
