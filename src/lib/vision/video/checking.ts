// Checking a study against the video that it was read from, one field at a time.
import { differences, sameField, type Field } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import type { Mark } from '../../engine/mark.ts';
import { playMove, startPosition } from '../../engine/play.ts';
import type { Seat } from '../../engine/seat.ts';
import { withSide, type ChapterCommand } from '../../study/commands/chapter-commands.ts';
import { replaceMarks } from '../../study/commands/mark-commands.ts';
import { marksOf } from '../../study/marks.ts';
import { setupOf, type Chapter, type Study } from '../../study/study.ts';
import { withMove } from '../../study/edits/tree-edits.ts';
import { ROOT, lineThrough, nodeOf, seatOf, type MoveNode, type Tree } from '../../study/tree.ts';
import { isDoubt } from './doubts.ts';

/** One side's field at the start of a chapter, or once one of its moves has played out. */
export interface Place {
  node: number;
  seat: Seat;
  field: Field;
  /** When the video shows that field, in frames from the chapter's start. */
  frame: number;
  /** The cells that the reader was unsure of. */
  doubts: number[];
}

/** A field is clearest just after its pair has landed or, where more happens than that, a little before the next lands. */
const CLEAR_FRAMES = { after: 15, before: 30 };
/** Stands in for the wait for the next pair, after a side's last. */
const LAST_WAIT = 90;

const isDoubtOf = (mark: Mark, seat: Seat): boolean => isDoubt(mark) && seatOf(mark) === seat;

/** A side's places on the line through `through`. */
export function placesOf(chapter: Chapter, seat: Seat, through: number = ROOT): Place[] {
  const setup = setupOf(chapter, seat);
  const moves = lineThrough(chapter.tree, through).filter((node) => seatOf(node) === seat);
  const placeAt = (node: number, field: Field, frame: number): Place => ({
    node,
    seat,
    field,
    frame,
    doubts: marksOf(chapter, node).flatMap((mark) => (isDoubtOf(mark, seat) ? mark.index : []))
  });
  const places = [placeAt(ROOT, setup.field, 0)];
  let position = startPosition(setup);
  for (const [nth, { id, move, frame }] of moves.entries()) {
    const { after, chain, landing } = playMove(setup, position, move);
    const landed = frame ?? places[nth].frame;
    const next = moves.slice(nth + 1).find((later) => later.frame !== undefined)?.frame;
    const soon = frame === undefined ? landed : landed + CLEAR_FRAMES.after;
    const late = (next ?? landed + chain.frames + LAST_WAIT) - CLEAR_FRAMES.before;
    const isPlain = frame !== undefined && move.kind !== 'ojama' && !chain.links.length;
    // An edit that only the next move revealed has that move's time.
    const isRevealed = move.kind === 'edit' && next !== undefined && next < soon;
    const shown = isRevealed ? Math.max(0, late) : isPlain ? soon : Math.max(soon, late);
    places.push(placeAt(id, move.kind === 'edit' ? landing.field : after.field, shown));
    position = after;
  }
  return places;
}

/** Those on the main line of each chapter that was read from a video, in the order of time. */
export const doubtfulPlaces = ({ chapters }: Study): (Place & { chapter: number })[] =>
  chapters.flatMap((chapter, number) =>
    (chapter.footage ? chapter.sides : [])
      .flatMap((_, seat) => placesOf(chapter, seat as Seat))
      .filter(({ doubts }) => doubts.length)
      .sort((a, b) => a.frame - b.frame)
      .map((place) => ({ ...place, chapter: number }))
  );

/** Puts an edit between a move and all that follows it. */
function withEditAfter(tree: Tree, after: MoveNode, move: MoveNode['move']): Tree {
  const id = tree.reduce((highest, node) => Math.max(highest, node.id), ROOT) + 1;
  const edit = { id, parent: after.id, move, note: '', ...(after.seat && { seat: after.seat }) };
  const moved = tree.map((node) => (node.parent === after.id ? { ...node, parent: id } : node));
  return withMove(moved.toSpliced(tree.indexOf(after) + 1, 0, edit), id, move);
}

/** Makes `field` what stands at a place. Every later move stays, since the video shows that it was made. */
export const correct =
  ({ node: id, seat }: Place, field: Field): ChapterCommand =>
  (chapter) => {
    const { tree } = chapter;
    const places = placesOf(chapter, seat, id);
    const nth = places.findIndex(({ node }) => node === id);
    if (nth < 0 || sameField(field, places[nth].field)) return { chapter };
    const node = nodeOf(tree, id);
    if (!node) return { chapter: withSide(chapter, seat, { field }) };
    if (node.move.kind !== 'edit') {
      const cells = differences(places[nth].field, field);
      return { chapter: { ...chapter, tree: withEditAfter(tree, node, { kind: 'edit', cells }) } };
    }
    const cells = differences(settle(places[nth - 1].field).field, field);
    return { chapter: { ...chapter, tree: withMove(tree, id, { kind: 'edit', cells }) } };
  };

/** The player has seen that a place is right. */
export const confirm =
  ({ node, seat }: Place): ChapterCommand =>
  (chapter, cursor) => {
    const marks = marksOf(chapter, node);
    const kept = marks.filter((mark) => !isDoubtOf(mark, seat));
    return kept.length < marks.length ? replaceMarks(kept)(chapter, { ...cursor, node }) : { chapter };
  };
