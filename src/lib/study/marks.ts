import type { Mark } from '../engine/mark.ts';
import type { Seat } from '../engine/seat.ts';
import type { Chapter } from './study.ts';
import { nodeOf } from './tree.ts';

/** The marks of every step of a position. */
export const marksOf = (chapter: Chapter, node: number): readonly Mark[] =>
  (nodeOf(chapter.tree, node) ?? chapter).marks ?? [];

export const isAt = (mark: Mark, step: number, seat: Seat): boolean =>
  mark.step === step && (mark.seat ?? 0) === seat;

export const marksAt = (chapter: Chapter, node: number, step: number, seat: Seat = 0): Mark[] =>
  marksOf(chapter, node).filter((mark) => isAt(mark, step, seat));
