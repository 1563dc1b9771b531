import type { Drawing, Mark } from '../engine/mark.ts';
import type { ChapterCommand } from './chapter-commands.ts';
import { MAX_MARKS, type Chapter } from './study.ts';
import { nodeOf } from './tree.ts';

/** The marks of every step of a position. */
export const marksOf = (chapter: Chapter, node: number): readonly Mark[] =>
  (nodeOf(chapter.tree, node) ?? chapter).marks ?? [];

export const marksAt = (chapter: Chapter, node: number, step: number): Mark[] =>
  marksOf(chapter, node).filter((mark) => mark.step === step);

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

/** Replaces the marks of one step of the position in view. */
export const setMarks =
  (step: number, drawings: readonly Drawing[]): ChapterCommand =>
  (chapter, cursor) => {
    const before = marksOf(chapter, cursor.node);
    const marks = [
      ...before.filter((mark) => mark.step !== step),
      ...drawings.map((drawing) => ({ ...drawing, step }))
    ];
    if (marks.length > MAX_MARKS || (!drawings.length && marks.length === before.length)) return { chapter };
    return replaceMarks(marks)(chapter, cursor);
  };
