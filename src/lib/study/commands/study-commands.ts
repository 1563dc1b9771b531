import { sameField } from '../../engine/field.ts';
import type { ChapterCommand } from './chapter-commands.ts';
import { misfitOf } from '../misfit.ts';
import type { Replanted } from '../edits/replanting.ts';
import { Replay } from '../replay.ts';
import { isMatch, setupOf, withTitle, type Chapter } from '../study.ts';
import { ROOT } from '../tree.ts';
import type { ViewedStudy } from '../view.ts';

/** A change to a whole study. One that changes nothing gives the same `study` back. */
export type StudyCommand = (viewed: ViewedStudy) => ViewedStudy & Partial<Replanted>;

const sameParts = (a: Chapter, b: Chapter): boolean =>
  (Object.keys({ ...a, ...b }) as (keyof Chapter)[]).every((part) => a[part] === b[part]);

/** An intended chain was found for one solo field and pop size, and ends when they change or its move goes. */
function withoutStaleIntended(before: Chapter, chapter: Chapter): Chapter {
  const { intended, ...without } = chapter;
  if (!intended) return chapter;
  if (isMatch(chapter)) return without;
  const [then, now] = [before, chapter].map((version) =>
    intended.node === ROOT
      ? version.sides[0].field
      : new Replay(setupOf(version)).turnAt(version.tree, intended.node)?.after.field
  );
  return then && now && sameField(then, now) && before.rules.popSize === chapter.rules.popSize
    ? chapter
    : without;
}

/** Runs a command on the chapter in view. One that would give it what its size cannot hold does nothing. */
export const inChapter =
  (command: ChapterCommand): StudyCommand =>
  ({ study, view }) => {
    const before = study.chapters[view.chapter];
    const { chapter, cursor = view, ...replanted } = command(before, view);
    if (misfitOf(chapter)) return { study, view };
    return {
      ...replanted,
      study: sameParts(before, chapter)
        ? study
        : { ...study, chapters: study.chapters.with(view.chapter, withoutStaleIntended(before, chapter)) },
      view: { ...cursor, chapter: view.chapter }
    };
  };

/** Names a guide, or else its only chapter. */
export const retitle =
  (title: string): StudyCommand =>
  ({ study, view }) => ({ study: withTitle(study, title), view });
