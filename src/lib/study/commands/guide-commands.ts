// Adding, copying, moving and deleting the chapters of a guide.
import type { Field } from '../../engine/field.ts';
import { DEFAULT_RULES, type Rules } from '../../engine/rules.ts';
import { sizeOf, withSize } from '../../engine/size.ts';
import { supplyFrom } from '../../engine/supply.ts';
import { Replay } from '../replay.ts';
import { sameValue } from '../same-value.ts';
import {
  MAX_CHAPTERS,
  isMatch,
  makeChapter,
  setupOf,
  titleOf,
  withTitle,
  type Chapter,
  type Study
} from '../study.ts';
import { START_VIEW, chapterInView } from '../view.ts';
import type { StudyCommand } from './study-commands.ts';

/** Positions are cached by their move, so a copy needs moves of its own. */
const copyOf = (chapter: Chapter): Chapter => ({
  ...chapter,
  tree: chapter.tree.map((node) => ({ ...node, move: { ...node.move } }))
});

export const hasRoomFor = (study: Study, count: number): boolean =>
  study.chapters.length + count <= MAX_CHAPTERS;

/** Puts chapters after the one in view, and shows the first of them. All go in, or none. */
export const addChapters =
  (added: readonly Chapter[]): StudyCommand =>
  ({ study, view }) => {
    if (!added.length || !hasRoomFor(study, added.length)) return { study, view };
    const chapter = view.chapter + 1;
    const chapters = study.chapters.toSpliced(chapter, 0, ...added.map(copyOf));
    return { study: { ...study, chapters }, view: { ...START_VIEW, chapter } };
  };

export const duplicateChapter: StudyCommand = (viewed) => addChapters([chapterInView(viewed)])(viewed);

/** A chapter that starts at one of a solo `chapter`'s positions, or from another `field` there, with the pairs still to come. */
export function chapterFrom(chapter: Chapter, node: number, field?: Field): Chapter {
  const { tree, letters, sides } = chapter;
  const { next, carried, allClearHeld, ...position } = new Replay(setupOf(chapter)).positionAt(tree, node);
  return makeChapter({
    field: field ?? position.field,
    rules: { ...chapter.rules, carried, allClearHeld },
    ...supplyFrom(sides[0], next),
    ...(letters && { letters })
  });
}

/** A guide that goes by a chapter's title keeps that name when the chapter moves or goes. */
function rearranged(study: Study, chapters: readonly Chapter[]): Study {
  const changed = { ...study, chapters };
  return chapters.length > 1 ? withTitle(changed, titleOf(study)) : changed;
}

export const moveChapter =
  (from: number, to: number): StudyCommand =>
  ({ study, view }) => {
    const before = study.chapters;
    if (from === to || !before[from] || !before[to]) return { study, view };
    const chapters = before.toSpliced(from, 1).toSpliced(to, 0, before[from]);
    return {
      study: rearranged(study, chapters),
      view: { ...view, chapter: chapters.indexOf(before[view.chapter]) }
    };
  };

/** The only chapter stays. */
export const deleteChapter =
  (number: number): StudyCommand =>
  ({ study, view }) => {
    if (study.chapters.length === 1 || !study.chapters[number]) return { study, view };
    const chapters = study.chapters.toSpliced(number, 1);
    const shown = chapters.indexOf(study.chapters[view.chapter]);
    return {
      study: rearranged(study, chapters),
      view:
        shown < 0
          ? { ...START_VIEW, chapter: Math.min(number, chapters.length - 1) }
          : { ...view, chapter: shown }
    };
  };

export const nameGuide =
  (title: string): StudyCommand =>
  ({ study, view }) => ({ study: title === study.title ? study : { ...study, title }, view });

const hasNoRules = ({ rules }: Chapter): boolean =>
  rules.size ? sameValue(rules, withSize(DEFAULT_RULES, rules.size)) : rules === DEFAULT_RULES;

/** A bare board says nothing of rules but its size, so it takes those of the chapter that it is put beside, but nothing carried in. */
export const underRules = (chapter: Chapter, rules: Rules): Chapter =>
  hasNoRules(chapter) && !chapter.tree.length && !chapter.task && !isMatch(chapter)
    ? { ...chapter, rules: withSize({ ...rules, carried: 0, allClearHeld: false }, sizeOf(chapter.rules)) }
    : chapter;
