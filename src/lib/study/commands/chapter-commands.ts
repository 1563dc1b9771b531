import { differences, sameField, type Field } from '../../engine/field.ts';
import type { Move } from '../../engine/move.ts';
import type { Deal } from '../../engine/pair.ts';
import type { Seat } from '../../engine/seat.ts';
import { sameSize, sizeOf } from '../../engine/size.ts';
import { replanted, type Replanted } from '../edits/replanting.ts';
import { Replay } from '../replay.ts';
import { resize } from '../edits/resize.ts';
import { sameValue } from '../same-value.ts';
import { setupOf, type Chapter, type Side } from '../study.ts';
import { withMove, withoutLine } from '../edits/tree-edits.ts';
import { ROOT, addMove, childrenOf, nodeOf } from '../tree.ts';
import type { Cursor } from '../view.ts';

/** A change to the chapter in view. It keeps the parts that it does not change, and leaves out a cursor that stays. */
export type ChapterCommand = (chapter: Chapter, cursor: Cursor) => ChapterChange;
export interface ChapterChange extends Partial<Replanted> {
  chapter: Chapter;
  cursor?: Cursor;
}

export type SetupParts = Partial<Side & Pick<Chapter, 'rules' | 'task'>>;

export const at = (cursor: Cursor, node: number): Cursor => ({ ...cursor, node, step: 0 });

/** A part that only equals the present one is not taken, so that it does not count as a change. */
function withParts<Whole>(whole: Whole, parts: Partial<Whole>): Whole {
  const changes = Object.entries(parts).filter(
    ([name, part]) => !sameValue(part, whole[name as keyof Whole])
  );
  return changes.length ? { ...whole, ...Object.fromEntries(changes) } : whole;
}

export function withSide(chapter: Chapter, seat: Seat, parts: Partial<Side>): Chapter {
  const side = withParts(chapter.sides[seat]!, parts);
  if (side === chapter.sides[seat]) return chapter;
  const [first, second] = chapter.sides;
  return { ...chapter, sides: seat ? [first, side] : second ? [side, second] : [side] };
}

export function withSetup(chapter: Chapter, parts: SetupParts): Chapter {
  const { rules = chapter.rules, task, ...ofSide } = parts;
  return withParts(withSide(chapter, 0, ofSide), { rules, ...('task' in parts && { task }) });
}

export const describe =
  (parts: Partial<Pick<Chapter, 'title' | 'note' | 'task' | 'letters'>>): ChapterCommand =>
  (chapter) => ({ chapter: withParts<Chapter>(chapter, parts) });

/** Picks the chain that is shown, and goes to its start. With nothing picked, that is the main chain. */
export const pickChain =
  (parts: Pick<Chapter, 'trigger' | 'intended'>): ChapterCommand =>
  (chapter, cursor) => ({ chapter: withParts<Chapter>(chapter, parts), cursor: at(cursor, cursor.node) });

/** Changes what the game starts from, and keeps every move that can still be played. */
export const changeSetup =
  (parts: SetupParts): ChapterCommand =>
  (chapter, cursor) => {
    const size = sizeOf(parts.rules ?? chapter.rules);
    if (!sameSize(size, sizeOf(chapter.rules))) {
      const resized = resize(size)(chapter, cursor);
      return { ...resized, chapter: withSetup(resized.chapter, parts), cut: chapter.tree.length };
    }
    const changed = withSetup(chapter, parts);
    return changed === chapter ? { chapter } : replanted(chapter, changed, cursor);
  };

/** Paints the position in view: the start field, the edit in view, or a new edit after the move in view. */
export const paint =
  (field: Field): ChapterCommand =>
  (chapter, cursor) => {
    const { tree } = chapter;
    const node = nodeOf(tree, cursor.node);
    if (!node) return changeSetup({ field })(chapter, at(cursor, ROOT));

    const replay = new Replay(setupOf(chapter));
    if (node.move.kind !== 'edit') {
      const cells = differences(replay.positionAt(tree, node.id).field, field);
      return cells.length ? play({ kind: 'edit', cells })(chapter, cursor) : { chapter };
    }
    if (sameField(field, replay.turnAt(tree, node.id)!.landing.field)) return { chapter };
    const cells = differences(replay.positionAt(tree, node.parent).field, field);
    if (!cells.length && !node.note && !node.marks && !childrenOf(tree, node.id).length)
      return deleteLine(chapter, cursor);
    const painted = { ...chapter, tree: withMove(tree, node.id, { kind: 'edit', cells }) };
    return replanted(chapter, painted, at(cursor, node.id));
  };

/** `deal` is taken on where the move's pair came from it. */
export const play =
  (move: Move, deal?: Deal): ChapterCommand =>
  (chapter, cursor) => {
    const { tree, id } = addMove(chapter.tree, cursor.node, move);
    return { chapter: { ...(deal ? withSetup(chapter, { deal }) : chapter), tree }, cursor: at(cursor, id) };
  };

/** Removes the move in view and all that follows it. */
export const deleteLine: ChapterCommand = (chapter, cursor) => {
  const node = nodeOf(chapter.tree, cursor.node);
  if (!node) return { chapter };
  return {
    chapter: { ...chapter, tree: withoutLine(chapter.tree, node.id) },
    cursor: at(cursor, node.parent)
  };
};
