// Commands on a chapter with two sides. Each leaves its lines in the order of time, with ojama where the trays drop it.
import { EMPTY_FIELD } from '../engine/field.ts';
import { pairMove, placementIn } from '../engine/move.ts';
import { isLegal } from '../engine/movement.ts';
import { isPair, samePlacement, type Deal, type Placement } from '../engine/pair.ts';
import { rateOf } from '../engine/rules.ts';
import { forBoth, type Seat } from '../engine/seat.ts';
import { placementFrames } from '../engine/timing.ts';
import { LANDING_FRAMES } from '../game/player.ts';
import { withSide, type ChapterCommand } from '../study/commands/chapter-commands.ts';
import type { Chapter, Side } from '../study/study.ts';
import { withoutLine } from '../study/edits/tree-edits.ts';
import { ROOT, childrenOf, descendants, pathTo, seatOf, type MoveNode, type Tree } from '../study/tree.ts';
import { START_VIEW, type Cursor } from '../study/view.ts';
import { graft, unannotated } from './grafting.ts';
import { playScripts, type Cue } from './scripts.ts';
import { lineInView, matchAt, pairInHand, timelineOf, type TimedMove, type Timeline } from './timeline.ts';

const scriptOf = ({ moves }: Timeline, seat: Seat): Cue[] =>
  moves.filter((move) => move.seat === seat).map((earlier) => ({ node: earlier.node, earlier }));

const nodesOf = ({ moves }: Timeline): MoveNode[] => moves.map(({ node }) => node);

/** Whether a player would miss it. Ojama from a tray is only what the moves led to. */
const isWork = ({ node, given }: TimedMove): boolean =>
  node.move.kind !== 'ojama' || given || Boolean(node.note || node.marks);

/** Where the cursor is once `line[nth]` has landed. */
export const cursorOn = (line: readonly MoveNode[], nth: number, frame: number): Cursor => ({
  node: line[nth]?.id ?? ROOT,
  step: 0,
  seconds: 0,
  frame,
  ...(line.length && { tip: line.at(-1)!.id })
});

/** Gives a solo chapter an opponent with an empty field and the same pairs. `deal` is for one that has no pairs. */
export const addOpponent =
  (deal: Deal): ChapterCommand =>
  (chapter) => {
    if (chapter.sides.length > 1) return { chapter };
    const [own] = chapter.sides;
    const { carried, allClearHeld, matchSeconds } = chapter.rules;
    const dealt = own.deal || !own.queue.some(isPair) ? { deal: own.deal ?? deal } : {};
    const sides = [
      { ...own, ...dealt, ...(carried && { carried }), ...(allClearHeld && { allClearHeld }) },
      { field: EMPTY_FIELD, queue: own.queue.filter(isPair), ...dealt }
    ] as const;
    const rate = rateOf(chapter.rules);
    const isPlain = !carried && !allClearHeld && matchSeconds === null;
    const rules = { ...chapter.rules, rate, matchSeconds: null, carried: 0, allClearHeld: false };
    return { chapter: { ...chapter, sides, rules: isPlain ? chapter.rules : rules }, cursor: START_VIEW };
  };

/** A move that is not in the tree yet. Its id is below 0. */
const newMove = (seat: Seat, placement: Placement, nth: number = 0): MoveNode => ({
  id: -1 - nth,
  parent: ROOT,
  move: pairMove(placement),
  note: '',
  ...(seat && { seat })
});

/** The line played again, with `moves` in place of all that their side did after the instant `fork`. */
function withMovesFrom(chapter: Chapter, then: Timeline, fork: number, moves: MoveNode[]): Timeline {
  const seat = seatOf(moves[0]);
  const kept = scriptOf(then, seat).filter(({ earlier }) => earlier!.landed <= fork);
  const own = [...kept, ...moves.map((node) => ({ node }))];
  return playScripts(
    chapter,
    forBoth((one) => (one === seat ? own : scriptOf(then, one))),
    fork
  );
}

/** Puts `now` into the tree, with the cursor on its last new move. If it only adds to `line`, it takes that line's place. */
function withLine(
  chapter: Chapter,
  line: readonly MoveNode[],
  [then, now]: [Timeline, Timeline],
  replacesMove: boolean
): ReturnType<ChapterCommand> {
  const nodes = nodesOf(now);
  const nth = nodes.findLastIndex(({ id }) => id < 0);
  if (nth < 0) return { chapter };

  const branch = graft(chapter.tree, nodes.map(unannotated));
  const tail = line.slice(branch.shared);
  const grows =
    !replacesMove &&
    tail.length > 0 &&
    branch.line.slice(0, branch.shared).every((shared, at) => shared === line[at]) &&
    descendants(chapter.tree, tail[0].id).length === tail.length - 1 &&
    then.moves.length === line.length &&
    then.moves.every((move) => !isWork(move) || nodes.some(({ id }) => id === move.node.id));
  const grown = grows ? inPlaceOf(chapter.tree, tail[0], nodes) : branch;
  return {
    chapter: { ...chapter, tree: grown.tree },
    cursor: cursorOn(grown.line, nth, now.moves[nth].landed)
  };
}

/**
 * Places the pair that a side holds at the cursor's instant, or gets next. The other side keeps its moves for as long as it
 * can make them. Where the line had another move for this pair, it branches; where it had none, it grows.
 */
export const playFor =
  (seat: Seat, placement: Placement): ChapterCommand =>
  (chapter, cursor) => {
    const line = lineInView(chapter, cursor);
    const then = timelineOf(chapter, line);
    const inHand = pairInHand(then, seat, cursor.frame ?? 0);
    if (!inHand) return { chapter };
    const { appeared, played } = inHand;
    if (played && samePlacement(placementIn(played.node), placement))
      return { chapter, cursor: cursorOn(line, line.indexOf(played.node), played.landed) };
    const now = withMovesFrom(chapter, then, appeared, [newMove(seat, placement)]);
    return withLine(chapter, line, [then, now], Boolean(played));
  };

/**
 * As `playFor`, for several pairs in a row, at best speed from the cursor's instant: however long the pair in hand has been
 * held, and however slowly the line made the same moves. It stops where ojama from the other side blocks a placement.
 */
export const playAtOnce =
  (seat: Seat, placements: readonly Placement[]): ChapterCommand =>
  (chapter, cursor) => {
    const line = lineInView(chapter, cursor);
    const then = timelineOf(chapter, line);
    const instant = cursor.frame ?? 0;
    const inHand = pairInHand(then, seat, instant);
    if (!inHand || !placements.length) return { chapter };
    const moves = placements.map((placement, nth) => newMove(seat, placement, nth));
    const { field } = matchAt(then, instant).sides[seat].player.position;
    if (inHand.appeared < instant)
      moves[0].frame = instant + placementFrames(field, placements[0]) - LANDING_FRAMES;
    const now = withMovesFrom(chapter, then, instant, moves);
    const blocked = now.moves
      .filter(({ node }) => node.id < 0)
      .findIndex(({ before }, nth) => !isLegal(before, placements[nth]));
    if (blocked >= 0) return playAtOnce(seat, placements.slice(0, blocked))(chapter, cursor);
    return withLine(chapter, line, [then, now], Boolean(inHand.played));
  };

/** The new moves take the rank among their siblings that `head` had, so a main line stays the main one. */
function inPlaceOf(tree: Tree, head: MoveNode, nodes: readonly MoveNode[]): ReturnType<typeof graft> {
  const rest = withoutLine(tree, head.id);
  const grafted = graft(rest, nodes);
  const place = tree.slice(0, tree.indexOf(head)).filter((node) => rest.includes(node)).length;
  return { ...grafted, tree: rest.toSpliced(place, 0, ...grafted.line.slice(grafted.shared)) };
}

/** `changed`, with every line played again from its new start. The moves that can no longer be made are cut. */
function replayed(before: Chapter, changed: Chapter, cursor: Cursor): ReturnType<ChapterCommand> {
  if (changed === before) return { chapter: before };
  const work = new Set<number>();
  const kept = new Set<number>();
  const recoloured = new Set<number>();
  const inView = lineInView(before, cursor).at(-1);
  let tree: Tree = [];
  let shown: MoveNode[] = [];
  for (const leaf of descendants(before.tree).filter(({ id }) => !childrenOf(before.tree, id).length)) {
    const path = pathTo(before.tree, leaf.id);
    const then = timelineOf(before, path);
    const now = playScripts(
      changed,
      forBoth((seat) => scriptOf(then, seat)),
      0
    );
    const played = new Map(then.moves.map((move) => [move.node.id, move]));
    for (const { id } of path) if (!played.has(id) || isWork(played.get(id)!)) work.add(id);
    for (const { node, turn } of now.moves) {
      kept.add(node.id);
      if (turn.pair !== played.get(node.id)?.turn.pair) recoloured.add(node.id);
    }
    const grafted = graft(tree, nodesOf(now));
    tree = grafted.tree;
    if (leaf === inView) shown = grafted.line;
  }
  const cut = [...work].filter((id) => !kept.has(id)).length;
  return { chapter: { ...changed, tree }, cursor: cursorOn(shown, -1, 0), cut, recoloured: recoloured.size };
}

/** Changes what one side starts from. The cursor goes to the start. */
export const changeSide =
  (seat: Seat, parts: Partial<Omit<Side, 'name'>>): ChapterCommand =>
  (chapter, cursor) =>
    replayed(chapter, withSide(chapter, seat, parts), cursor);

export const nameSide =
  (seat: Seat, name: string): ChapterCommand =>
  (chapter) => ({ chapter: withSide(chapter, seat, { name: name || undefined }) });
