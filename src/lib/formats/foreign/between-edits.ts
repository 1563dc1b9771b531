import { isStandard } from '../../engine/size.ts';
import { chapterFrom } from '../../study/commands/guide-commands.ts';
import { isGuide, isMatch, type Chapter } from '../../study/study.ts';
import { goalOf } from '../../study/task.ts';
import { lineThrough, pathTo, treeOfLine } from '../../study/tree.ts';
import type { ViewedStudy } from '../../study/view.ts';
import { lossesOf, type ForeignUrl, type Loss } from './losses.ts';

/** Writes a chapter's line through `node`. */
type Writer = (chapter: Chapter, node: number) => ForeignUrl;

export interface StudyWriter {
  (viewed: ViewedStudy): ForeignUrl;
  holdsSize: (chapter: Chapter) => boolean;
}

/**
 * No other site can paint between moves. `write` is given the stretch of the line around the position in view that has
 * no edit: from the last one at or before it, up to the next. The goal was set for the first field, so it stays behind.
 */
function writeChapter(chapter: Chapter, node: number, write: Writer): ForeignUrl {
  const line = lineThrough(chapter.tree, node);
  const edits = line.flatMap(({ move }, index) => (move.kind === 'edit' ? [index] : []));
  if (!edits.length) return write(chapter, node);

  const played = pathTo(chapter.tree, node).length;
  const from = edits.findLast((index) => index < played) ?? -1;
  const to = edits.find((index) => index >= played);
  const start = from < 0 ? chapter : chapterFrom(chapter, line[from].id);
  const tree = treeOfLine(line.slice(from + 1, to).map(({ move }) => move));
  const { url, losses } = write({ ...start, tree }, 0);
  const leftOut = lossesOf(chapter, node, {
    beforeEdit: from >= 0,
    afterEdit: to !== undefined,
    goal: from >= 0 && goalOf(chapter),
    deal: false,
    timing: false,
    rules: false
  });
  return { url, losses: [...new Set([...leftOut, ...losses])] };
}

/** No other site has chapters either, so each takes the one in view. Of a match, see `writeSide`. */
export function studyWriter(write: Writer, sizes?: 'anySize'): StudyWriter {
  const holdsSize = ({ rules }: Chapter): boolean => sizes === 'anySize' || isStandard(rules);
  function writeStudy({ study, view }: ViewedStudy): ForeignUrl {
    const chapter = study.chapters[view.chapter];
    if (isMatch(chapter)) throw new RangeError('No other site holds a match.');
    if (!holdsSize(chapter)) throw new RangeError('This site has only 6 × 12 fields.');
    const title = study.title || chapter.title;
    const { url, losses } = writeChapter({ ...chapter, title }, view.node, write);
    return { url, losses: isGuide(study) ? ['chapters', ...losses] : losses };
  }
  return Object.assign(writeStudy, { holdsSize });
}

/** Writes `alone`, which is one side of the match in view, and names what is left out of the whole. */
export function writeSide(
  write: (viewed: ViewedStudy) => ForeignUrl,
  { study, view }: ViewedStudy,
  alone: ViewedStudy
): ForeignUrl {
  const chapter = study.chapters[view.chapter];
  const { url, losses } = write(alone);
  const leftOut = lossesOf({ ...chapter, title: study.title || chapter.title }, view.tip ?? view.node, {
    goal: goalOf(chapter),
    deal: false,
    timing: false,
    rules: false
  });
  const chapters: Loss[] = isGuide(study) ? ['chapters'] : [];
  return { url, losses: [...new Set<Loss>(['opponent', ...chapters, ...leftOut, ...losses])] };
}
