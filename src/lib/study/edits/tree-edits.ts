import type { Move } from '../../engine/move.ts';
import { childrenOf, descendants, nodeOf, pathTo, type Tree } from '../tree.ts';

/** Makes the line through `id` the main one. */
export function promoteLine(tree: Tree, id: number): Tree {
  const path = new Set(pathTo(tree, id));
  const isMain = [...path].every((node) => childrenOf(tree, node.parent)[0] === node);
  return isMain ? tree : [...path, ...tree.filter((node) => !path.has(node))];
}

/** Removes a move and all that follows it. */
export function withoutLine(tree: Tree, id: number): Tree {
  const gone = new Set([nodeOf(tree, id), ...descendants(tree, id)]);
  return tree.filter((node) => !gone.has(node));
}

export function withNote(tree: Tree, id: number, note: string): Tree {
  const noted = nodeOf(tree, id);
  if (!noted || noted.note === note) return tree;
  return tree.map((node) => (node === noted ? { ...node, note } : node));
}

/** Positions are cached by their move, so all that follows the changed one gets a fresh copy of its own. */
export function withMove(tree: Tree, id: number, move: Move): Tree {
  const later = new Set(descendants(tree, id));
  return tree.map((node) => {
    if (node.id === id) return { ...node, move };
    return later.has(node) ? { ...node, move: { ...node.move } } : node;
  });
}
