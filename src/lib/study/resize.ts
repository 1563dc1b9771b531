import { puyosIn, type Field } from '../engine/field.ts';
import { gridOf } from '../engine/grid.ts';
import { sameSize, sizeOf, withSize, type Size } from '../engine/size.ts';
import type { ChapterCommand } from './chapter-commands.ts';
import { resizeField } from './field-edits.ts';
import { movedMarks } from './mark-edits.ts';
import { Replay } from './replay.ts';
import { isMatch, makeChapter, setupOf, type Chapter } from './study.ts';
import { nodeOf, type MoveNode } from './tree.ts';
import { START_VIEW, type Cursor } from './view.ts';

/** What a change of size leaves behind. */
export interface Cut {
  puyos: number;
  marks: number;
  moves: number;
  /** The items of the written queues. */
  pairs: number;
  deal: boolean;
  task: boolean;
  side: boolean;
}

/** The position in view before its chain, and what holds its marks. Of a match, that is the first side's start. */
function inView(chapter: Chapter, { node }: Cursor): { field: Field; owner: Chapter | MoveNode } {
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

const marksIn = (chapter: Chapter): number =>
  [chapter, ...chapter.tree].flatMap(({ marks = [] }) => marks).length;
const pairsIn = ({ sides }: Chapter): number => sides.flatMap(({ queue }) => queue).length;

export function cutByResize(chapter: Chapter, cursor: Cursor, size: Size): Cut {
  const { chapter: resized } = resize(size)(chapter, cursor);
  const changes = resized !== chapter;
  return {
    puyos: changes ? puyosIn(inView(chapter, cursor).field) - puyosIn(resized.sides[0].field) : 0,
    marks: marksIn(chapter) - marksIn(resized),
    moves: chapter.tree.length - resized.tree.length,
    pairs: pairsIn(chapter) - pairsIn(resized),
    deal: changes && chapter.sides.some(({ deal }) => deal),
    task: changes && chapter.task !== undefined,
    side: changes && isMatch(chapter)
  };
}

export const cutsAnything = (cut: Cut): boolean => Object.values(cut).some(Boolean);
