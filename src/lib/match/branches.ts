// The lines of a match other than the main one, and where a side's moves stop in any line.
import { heightOf } from '../engine/field.ts';
import { placementIn } from '../engine/move.ts';
import { SPAWN, isChoked, legalPlacements } from '../engine/movement.ts';
import { childColumn, samePlacement, type Placement } from '../engine/pair.ts';
import { forBoth, type Seat } from '../engine/seat.ts';
import { FRAMES_PER_SECOND } from '../game/scenes.ts';
import type { ChapterCommand } from '../study/commands/chapter-commands.ts';
import type { Chapter } from '../study/study.ts';
import { promoteLine, withoutLine } from '../study/edits/tree-edits.ts';
import {
  ROOT,
  childrenOf,
  descendants,
  lineThrough,
  seatOf,
  type MoveNode,
  type Tree
} from '../study/tree.ts';
import type { Cursor } from '../study/view.ts';
import { cursorAt } from './cursor.ts';
import { endOf, timelineOf, type Timeline } from './timeline.ts';

export interface Branch {
  /** Its first node, which may be an old move at a new time. */
  head: MoveNode;
  /** The first move that the line which it leaves does not have. */
  novelty: MoveNode;
  /** Which of its side's pairs that is, from 1. */
  number: number;
  /** How many branches it lies within. */
  depth: number;
}

const isHead = (tree: Tree, node: MoveNode): boolean => childrenOf(tree, node.parent)[0] !== node;
const lineLeftBy = (tree: Tree, head: MoveNode): MoveNode[] => lineThrough(tree, head.parent);
const pairsOf = (line: readonly MoveNode[], seat: Seat): MoveNode[] =>
  line.filter((node) => node.move.kind === 'pair' && seatOf(node) === seat);
const isAlike = (node: MoveNode, other?: MoveNode): boolean =>
  other !== undefined && samePlacement(placementIn(node), placementIn(other));

function branchFrom(tree: Tree, head: MoveNode): Branch {
  const [line, left] = [lineThrough(tree, head.id), lineLeftBy(tree, head)];
  const novelties = forBoth((seat) => {
    const earlier = pairsOf(left, seat);
    return pairsOf(line, seat).find((node, nth) => !isAlike(node, earlier[nth]));
  });
  const novelty = line.find((node) => novelties.includes(node)) ?? head;
  const number = pairsOf(line.slice(0, line.indexOf(novelty) + 1), seatOf(novelty)).length;
  return { head, novelty, number, depth: line.filter((node) => isHead(tree, node)).length - 1 };
}

/** Each comes before those that leave it, and otherwise the earlier comes first. */
export function branchesOf(tree: Tree, from: number = ROOT): Branch[] {
  const line = lineThrough(tree, from);
  return line
    .slice(line.findIndex(({ id }) => id === from) + 1)
    .flatMap(({ parent }) => childrenOf(tree, parent).slice(1))
    .flatMap((head) => [branchFrom(tree, head), ...branchesOf(tree, head.id)]);
}

/** The branch that a line ends in. The main line has none. */
export function branchOf(tree: Tree, line: readonly MoveNode[]): Branch | undefined {
  const head = line.findLast((node) => isHead(tree, node));
  return head && branchFrom(tree, head);
}

/** When a branch's new pair appears. */
export const forkOf = (timeline: Timeline, { novelty }: Branch): number =>
  timeline.moves.find(({ node }) => node.id === novelty.id)?.appeared ?? endOf(timeline).frame;

/** The instant at which a branch parts from the line that it leaves, seen in `line`. */
export function cursorAtFork(chapter: Chapter, branch: Branch, line: readonly MoveNode[]): Cursor {
  const fork = forkOf(timelineOf(chapter, lineThrough(chapter.tree, branch.head.id)), branch);
  return cursorAt(line, timelineOf(chapter, line), fork);
}

export const promoteBranch =
  ({ head }: Branch): ChapterCommand =>
  (chapter) => ({ chapter: { ...chapter, tree: promoteLine(chapter.tree, head.id) } });

export const deleteBranch =
  (branch: Branch): ChapterCommand =>
  (chapter) => ({
    chapter: { ...chapter, tree: withoutLine(chapter.tree, branch.head.id) },
    cursor: cursorAtFork(chapter, branch, lineLeftBy(chapter.tree, branch.head))
  });

/** A side does nothing from the instant `at`, though the round is not over. */
export type Halt = { at: number } & (
  | { why: 'noMoves' | 'noPairs' }
  /** Another line goes on with `placement`, which the stacks in `columns` now keep the pair from. */
  | { why: 'blocked'; placement: Placement; columns: number[] }
);

/** Even a pair that is left alone has landed by then. */
const LONGEST_FLIGHT = 6 * FRAMES_PER_SECOND;

/** What a side does next in the other lines in which it has so far played as in this one. */
function recordedNext(tree: Tree, line: readonly MoveNode[], seat: Seat): Placement | undefined {
  const own = pairsOf(line, seat);
  const longer = descendants(tree)
    .filter(({ id }) => !childrenOf(tree, id).length)
    .map(({ id }) => pairsOf(lineThrough(tree, id), seat))
    .find((other) => other.length > own.length && own.every((node, nth) => isAlike(node, other[nth])));
  return longer && placementIn(longer[own.length]);
}

export function haltOf(
  tree: Tree,
  line: readonly MoveNode[],
  timeline: Timeline,
  seat: Seat
): Halt | undefined {
  const { frame, sides, winner } = endOf(timeline);
  const { falling, over, position } = sides[seat].player;
  const { field } = position;
  if (over && !isChoked(field))
    return { why: 'noPairs', at: timeline.changes.find((match) => match.sides[seat].player.over)!.frame };
  if (!falling) return undefined;

  const at = timeline.waitingSince[seat];
  const placement = recordedNext(tree, line, seat);
  if (placement && !legalPlacements(field).some((legal) => samePlacement(legal, placement))) {
    const ends = [SPAWN.column, placement.column, childColumn(placement)];
    const first = Math.min(...ends);
    const passed = Array.from({ length: Math.max(...ends) - first + 1 }, (_, nth) => first + nth);
    const columns = passed.filter((column) => heightOf(field, column) >= SPAWN.row);
    return { why: 'blocked', at, placement, columns };
  }
  return winner === undefined || frame - at > LONGEST_FLIGHT ? { why: 'noMoves', at } : undefined;
}
