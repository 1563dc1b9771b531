import type { Position } from '../../engine/play.ts';
import { supplyFrom } from '../../engine/supply.ts';
import { chapterInView, isGuide } from '../../study/chapters.ts';
import { Replay } from '../../study/replay.ts';
import { makeStudy, type Study } from '../../study/study.ts';
import { lineThrough, pathTo, treeOfLine } from '../../study/tree.ts';
import { lossesOf, type ForeignUrl, type Loss } from './losses.ts';

/** A study that starts where a game stands. The goal was set for the first field, so it stays behind. */
function studyFrom(study: Study, { field, next, carried, allClearHeld }: Position): Study {
  return makeStudy({ field, ...supplyFrom(study, next), rules: { ...study.rules, carried, allClearHeld } });
}

/**
 * No other site can paint between moves. `write` is given the stretch of the line around the position in view that has
 * no edit: from the last one at or before it, up to the next.
 */
function writeChapter(study: Study, write: (study: Study) => ForeignUrl): ForeignUrl {
  const line = lineThrough(study.tree, study.view.node);
  const edits = line.flatMap(({ move }, index) => ('cells' in move ? [index] : []));
  if (!edits.length) return write(study);

  const played = pathTo(study.tree, study.view.node).length;
  const from = edits.filter((index) => index < played).at(-1);
  const to = edits.find((index) => index >= played);
  const edit = from === undefined ? undefined : new Replay(study).turnAt(study.tree, line[from].id);
  const start = edit ? studyFrom(study, edit.after) : study;
  const tree = treeOfLine(line.slice((from ?? -1) + 1, to).map(({ move }) => move));
  const { url, losses } = write({ ...start, tree, view: { ...start.view, node: 0 } });

  const leftOut: Loss[] = lossesOf(study, {
    beforeEdit: edit,
    afterEdit: to !== undefined,
    goal: edit && study.goal,
    deal: false,
    timing: false,
    rules: false
  });
  return { url, losses: [...new Set([...leftOut, ...losses])] };
}

/** No other site has chapters either, so each takes the one in view. */
export function writeBetweenEdits(study: Study, write: (study: Study) => ForeignUrl): ForeignUrl {
  const chapter = chapterInView(study);
  const { url, losses } = writeChapter({ ...chapter, title: study.name || chapter.title }, write);
  return { url, losses: isGuide(study) ? ['chapters', ...losses] : losses };
}
