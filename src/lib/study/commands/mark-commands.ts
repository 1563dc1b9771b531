import type { Drawing, Mark } from '../../engine/mark.ts';
import type { Seat } from '../../engine/seat.ts';
import type { ChapterCommand } from './chapter-commands.ts';
import { MAX_MARKS } from '../study.ts';
import { nodeOf } from '../tree.ts';
import { marksOf, isAt } from '../marks.ts';

function withMarks<Owner extends { marks?: readonly Mark[] }>(owner: Owner, marks: readonly Mark[]): Owner {
  const marked: Owner = { ...owner, marks };
  if (!marks.length) delete marked.marks;
  return marked;
}

/** Replaces the marks of every step of the position in view. */
export const replaceMarks =
  (marks: readonly Mark[]): ChapterCommand =>
  (chapter, cursor) => {
    const node = nodeOf(chapter.tree, cursor.node);
    if (!node) return { chapter: withMarks(chapter, marks) };
    return {
      chapter: {
        ...chapter,
        tree: chapter.tree.map((other) => (other === node ? withMarks(node, marks) : other))
      }
    };
  };

/** Replaces the marks of one step of the position in view, on one side's field. */
export const setMarks =
  (step: number, drawings: readonly Drawing[], seat: Seat = 0): ChapterCommand =>
  (chapter, cursor) => {
    const before = marksOf(chapter, cursor.node);
    const marks = [
      ...before.filter((mark) => !isAt(mark, step, seat)),
      ...drawings.map((drawing) => ({ ...drawing, step, ...(seat && { seat }) }))
    ];
    if (marks.length > MAX_MARKS || (!drawings.length && marks.length === before.length)) return { chapter };
    return replaceMarks(marks)(chapter, cursor);
  };
