import type { Mark } from '../engine/mark.ts';
import type { Move } from '../engine/move.ts';
import { samePlacement } from '../engine/pair.ts';
import type { Seat } from '../engine/seat.ts';

/** The id of the position before any move. */
export const ROOT = 0;

export interface MoveNode {
  id: number;
  parent: number;
  /** No two nodes share this object, so positions can be cached by it. */
  move: Move;
  note: string;
  marks?: readonly Mark[];
  /** Left out for the first side. */
  seat?: Seat;
  /** When it landed, in frames from the start, if that was recorded. */
  frame?: number;
  /** The line through it answers the task as well as the main one does. */
  right?: true;
  /** In a result: the reader made this move, and the author had not. */
  tried?: true;
  /** In a result: the tries whose last move it is, by their places among the chapter's. */
  ends?: readonly number[];
}

export const seatOf = ({ seat }: { seat?: Seat }): Seat => seat ?? 0;

/** A flat list, so that a game of any length needs no recursion. Of two siblings, the earlier is the main line. */
export type Tree = readonly MoveNode[];

interface TreeIndex {
  nodes: Map<number, MoveNode>;
  children: Map<number, MoveNode[]>;
}

const indices = new WeakMap<Tree, TreeIndex>();

function indexOf(tree: Tree): TreeIndex {
  let index = indices.get(tree);
  if (index) return index;
  index = { nodes: new Map(), children: new Map() };
  for (const node of tree) {
    index.nodes.set(node.id, node);
    const siblings = index.children.get(node.parent);
    if (siblings) siblings.push(node);
    else index.children.set(node.parent, [node]);
  }
  indices.set(tree, index);
  return index;
}

export const nodeOf = (tree: Tree, id: number): MoveNode | undefined => indexOf(tree).nodes.get(id);
export const childrenOf = (tree: Tree, id: number): readonly MoveNode[] =>
  indexOf(tree).children.get(id) ?? [];

/** The moves from the start to `id`. */
export function pathTo(tree: Tree, id: number): MoveNode[] {
  const { nodes } = indexOf(tree);
  const path: MoveNode[] = [];
  for (let node = nodes.get(id); node; node = nodes.get(node.parent)) path.push(node);
  return path.reverse();
}

/** The whole line through `id`: the moves to it, then the main continuation. */
export function lineThrough(tree: Tree, id: number): MoveNode[] {
  const line = pathTo(tree, id);
  for (let node = childrenOf(tree, id)[0]; node; node = childrenOf(tree, node.id)[0]) line.push(node);
  return line;
}

/** Every move below `id`, each before its descendants, main lines first. */
export function descendants(tree: Tree, id: number = ROOT): MoveNode[] {
  const order: MoveNode[] = [];
  const waiting = [...childrenOf(tree, id)].reverse();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    order.push(node);
    waiting.push(...[...childrenOf(tree, node.id)].reverse());
  }
  return order;
}

export function sameMove(a: Move, b: Move): boolean {
  if (a.kind === 'ojama' && b.kind === 'ojama') return a.ojama.join() === b.ojama.join();
  // An edit goes on changing as it is painted, so it never stands for another.
  if (a.kind !== 'pair' || b.kind !== 'pair') return false;
  return (
    samePlacement(a.placement, b.placement) &&
    a.timed?.drop === b.timed?.drop &&
    a.timed?.rate === b.timed?.rate
  );
}

/** Plays a move after `parent`. A move that is already there is reused; a different one makes a branch. */
export function addMove(tree: Tree, parent: number, move: Move): { tree: Tree; id: number } {
  const known = childrenOf(tree, parent).find((node) => sameMove(node.move, move));
  if (known) return { tree, id: known.id };
  const id = tree.reduce((highest, node) => Math.max(highest, node.id), ROOT) + 1;
  return { tree: [...tree, { id, parent, move: { ...move }, note: '' }], id };
}

export function treeOfLine(moves: readonly Move[]): Tree {
  return moves.map((move, index) => ({ id: index + 1, parent: index, move: { ...move }, note: '' }));
}
