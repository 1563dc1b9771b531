import { ROOT, childrenOf, sameMove, seatOf, type MoveNode, type Tree } from '../study/tree.ts';

const standsFor = (known: MoveNode, node: MoveNode): boolean =>
  seatOf(known) === seatOf(node) &&
  known.frame === node.frame &&
  (sameMove(known.move, node.move) || JSON.stringify(known.move) === JSON.stringify(node.move));

/**
 * Adds a whole line to a tree. It shares the moves that are there as far as it can, and branches with the rest. Gives the
 * line as it stands in the tree, and how many of its moves were there.
 */
export function graft(
  tree: Tree,
  nodes: readonly MoveNode[]
): { tree: Tree; line: MoveNode[]; shared: number } {
  const line: MoveNode[] = [];
  for (const node of nodes) {
    const known = childrenOf(tree, line.at(-1)?.id ?? ROOT).find((child) => standsFor(child, node));
    if (!known) break;
    line.push(known);
  }
  const shared = line.length;
  let id = tree.reduce((highest, node) => Math.max(highest, node.id), ROOT);
  for (const node of nodes.slice(shared))
    line.push({ ...node, id: ++id, parent: line.at(-1)?.id ?? ROOT, move: { ...node.move } });
  return { tree: shared < line.length ? [...tree, ...line.slice(shared)] : tree, line, shared };
}

/** A move without what was said of it, for a line in which that may not hold. */
export const unannotated = ({ id, parent, move, seat, frame }: MoveNode): MoveNode => ({
  id,
  parent,
  move,
  note: '',
  ...(seat && { seat }),
  ...(frame !== undefined && { frame })
});
