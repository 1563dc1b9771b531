import type { Field } from '../../engine/field.ts';
import { gridOf } from '../../engine/grid.ts';
import { sameSize, sizeOf, withSize, type Size } from '../../engine/size.ts';
import type { ChapterCommand } from '../commands/chapter-commands.ts';
import { resizeField } from './field-edits.ts';
import { movedMarks } from './mark-edits.ts';
import { Replay } from '../replay.ts';
import { isMatch, makeChapter, setupOf, type Chapter } from '../study.ts';
import { nodeOf, type MoveNode } from '../tree.ts';
import { START_VIEW, type Cursor } from '../view.ts';

/** The position in view before its chain, and what holds its marks. Of a match, that is the first side's start. */
export function inView(chapter: Chapter, { node }: Cursor): { field: Field; owner: Chapter | MoveNode } {
  const turn = isMatch(chapter) ? undefined : new Replay(setupOf(chapter)).turnAt(chapter.tree, node);
  if (!turn) return { field: chapter.sides[0].field, owner: chapter };
  const { field } = turn.chain.links.length || turn.move.kind === 'edit' ? turn.landing : turn.after;
  return { field, owner: nodeOf(chapter.tree, node)! };
}

/** Starts the chapter from the position in view, on a field of another size. All that needs pairs goes. */
export const resize =
  (size: Size): ChapterCommand =>
  (chapter, cursor) => {
    const { title, note, rules, letters, trigger } = chapter;
    if (sameSize(sizeOf(rules), size)) return { chapter };
    const [from, to] = [gridOf(rules), gridOf({ size })];
    const { field, owner } = inView(chapter, cursor);
    const drawn = (owner.marks ?? []).filter(({ seat }) => !seat);
    const marks = movedMarks(drawn, (column, row) => [column, row], from, to);
    const resized = makeChapter({
      title,
      note,
      rules: withSize(rules, size),
      field: resizeField(field, from, to),
      ...(marks.length && { marks }),
      ...(letters && { letters }),
      ...(trigger && trigger.column <= to.columns && { trigger })
    });
    return { chapter: resized, cursor: START_VIEW };
  };
