import { rowsToShow, topOfPile } from '$lib/board/crop.ts';
import { ROWS, rowOf } from '$lib/engine/field.ts';
import { STANDARD_GRID, gridOf } from '$lib/engine/grid.ts';
import { marksOf } from '$lib/study/marks.ts';
import type { Replay } from '$lib/study/replay.ts';
import type { Chapter } from '$lib/study/study.ts';
import { ROOT, nodeOf } from '$lib/study/tree.ts';
import { cellsNamedIn } from './references.ts';

/** How many rows a small screen shows of a chapter, so that a low form is drawn large, with all that is marked or named. */
export function rowsInUse(chapter: Chapter, replay: Replay): number {
  const grid = gridOf(chapter.rules);
  if (grid !== STANDARD_GRID) return grid.rows;
  // Key puyos may stack higher than a trigger.
  if (chapter.intended) return ROWS;
  let rows = rowsToShow(topOfPile(replay.setup.field));
  for (const id of [ROOT, ...chapter.tree.map((node) => node.id)]) {
    const turn = replay.turnAt(chapter.tree, id);
    const fields = turn ? [turn.landing.field, turn.after.field] : [replay.start.field];
    const marked = marksOf(chapter, id).map((mark) =>
      rowOf(Math.max(mark.index, 'to' in mark ? mark.to : 0))
    );
    const named = cellsNamedIn((nodeOf(chapter.tree, id) ?? chapter).note).map(rowOf);
    rows = Math.max(rows, rowsToShow(Math.max(...fields.map(topOfPile)), Math.max(0, ...marked, ...named)));
    if (rows === ROWS) break;
  }
  return rows;
}
