import type { Chapter, Study } from './study.ts';
import { ROOT } from './tree.ts';

/** Where the player is in a chapter: a move of its tree, a link of its chain, and the real-time clock. */
export interface Cursor {
  node: number;
  step: number;
  seconds: number;
  /** In a match: the instant in view, in frames. `node` is then the last move that has landed. */
  frame?: number;
  /** A later move of the line in view, where that is not the main one from `node` on. */
  tip?: number;
}

/** Where the player is in a study. Chapters count from 0. */
export interface View extends Cursor {
  chapter: number;
}

/** What one URL or stored record holds. */
export interface ViewedStudy {
  study: Study;
  view: View;
}

export const START_VIEW: View = Object.freeze({ chapter: 0, node: ROOT, step: 0, seconds: 0 });

/** A study of these chapters, seen from its start. */
export const newStudy = (chapters: readonly Chapter[], title: string = ''): ViewedStudy => ({
  study: { title, chapters },
  view: START_VIEW
});

export const chapterInView = ({ study, view }: ViewedStudy): Chapter => study.chapters[view.chapter];
