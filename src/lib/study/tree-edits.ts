import { ROOT, descendants, nodeOf, pathTo, type Tree } from './tree.ts';

/** Makes the line through `id` the main one. */
export function promoteLine(tree: Tree, id: number): Tree {
  const path = new Set(pathTo(tree, id));
  return [...path, ...tree.filter((node) => !path.has(node))];
}

/** Removes a move and all that follows it. */
export function deleteLine(tree: Tree, id: number): Tree {
  const gone = new Set([nodeOf(tree, id), ...descendants(tree, id)]);
  return tree.filter((node) => !gone.has(node));
}

export const withNote = (tree: Tree, id: number, note: string): Tree =>
  tree.map((node) => (node.id === id ? { ...node, note } : node));

/** Cuts every line off where it would need more than `pairs` pairs. */
export function limitToPairs(tree: Tree, pairs: number): Tree {
  const used = new Map([[ROOT, 0]]);
  for (const { id, parent, move } of descendants(tree))
    used.set(id, used.get(parent)! + Number('placement' in move));
  return tree.filter(({ id }) => used.get(id)! <= pairs);
}
