// Commands on a whole study.
import type { Field } from '../engine/field.ts';
import { DEFAULT_RULES, type Rules } from '../engine/rules.ts';
import { supplyFrom } from '../engine/supply.ts';
import { chapterInView, chapterNumber, chaptersOf, firstChapter, studyOf, viewIn } from './chapters.ts';
import type { Command } from './commands.ts';
import { Replay } from './replay.ts';
import { MAX_CHAPTERS, makeStudy, type Chapter, type Study } from './study.ts';

/** Positions are cached by their move, so a copy needs moves of its own. */
const copyOf = (chapter: Chapter): Chapter => ({
  ...chapter,
  tree: chapter.tree.map((node) => ({ ...node, move: { ...node.move } }))
});

export const hasRoomFor = (study: Study, count: number): boolean =>
  chaptersOf(study).length + count <= MAX_CHAPTERS;

/** Puts chapters after the one in view, and shows the first of them. All go in, or none. */
export const addChapters =
  (added: readonly Chapter[]): Command =>
  (study) => {
    if (!added.length || !hasRoomFor(study, added.length)) return { study };
    const at = chapterNumber(study) + 1;
    const chapters = chaptersOf(study).toSpliced(at, 0, ...added.map(firstChapter).map(copyOf));
    return { study: studyOf(chapters, viewIn(at), study.name) };
  };

export const duplicateChapter: Command = (study) => addChapters([chapterInView(study)])(study);

/** A chapter that starts from `field`, with the pairs that are still to come at `chapter`'s cursor. */
export function chapterFromHere(chapter: Study, field: Field): Study {
  const { tree, view, letters } = chapter;
  const { next, carried, allClearHeld } = new Replay(chapter).positionAt(tree, view.node);
  const rules = { ...chapter.rules, carried, allClearHeld };
  return makeStudy({ field, rules, ...supplyFrom(chapter, next), ...(letters && { letters }) });
}

export const moveChapter =
  (from: number, to: number): Command =>
  (study) => {
    const chapters = chaptersOf(study);
    if (from === to || !chapters[from] || !chapters[to]) return { study };
    const moved = chapters.toSpliced(from, 1).toSpliced(to, 0, chapters[from]);
    const shown = moved.indexOf(chapters[chapterNumber(study)]);
    return { study: studyOf(moved, viewIn(shown, study.view), study.name) };
  };

/** The only chapter stays. */
export const deleteChapter =
  (number: number): Command =>
  (study) => {
    const chapters = chaptersOf(study);
    if (chapters.length === 1 || !chapters[number]) return { study };
    const kept = chapters.toSpliced(number, 1);
    const shown = kept.indexOf(chapters[chapterNumber(study)]);
    const view = shown < 0 ? viewIn(Math.min(number, kept.length - 1)) : viewIn(shown, study.view);
    return { study: studyOf(kept, view, study.name) };
  };

export const nameGuide =
  (name: string): Command =>
  (study) => {
    const named: Study = { ...study, name };
    if (!name) delete named.name;
    return { study: named };
  };

/** Unlike the others, this one is run on the chapter in view. */
export const setQuestion =
  (on: boolean): Command =>
  (study) => {
    const asked: Study = { ...study, question: true };
    if (!on) delete asked.question;
    return { study: asked };
  };

/** A bare board says nothing of rules, so it takes those of the chapter that it is put beside, but nothing carried in. */
export function underRules(study: Study, given: Rules): Study {
  const rules = { ...given, carried: 0, allClearHeld: false };
  const chapters = chaptersOf(study).map((chapter) =>
    chapter.rules === DEFAULT_RULES && !chapter.tree.length && !chapter.goal ? { ...chapter, rules } : chapter
  );
  return studyOf(chapters, study.view, study.name);
}
