import { childrenOf, descendants, lineThrough, pathTo, type MoveNode, type Tree } from './tree.ts';

/** The last move of each line, the main one first. */
export const lineEnds = (tree: Tree): MoveNode[] =>
  descendants(tree).filter(({ id }) => !childrenOf(tree, id).length);

/** The move by which a line last turns off another. The main line has none. */
export const turnOffOf = (tree: Tree, id: number): MoveNode | undefined =>
  pathTo(tree, id).findLast((node) => childrenOf(tree, node.parent)[0] !== node);

/** How many pairs have been placed once a move is made. */
export const pairsUpTo = (tree: Tree, id: number): number =>
  pathTo(tree, id).filter(({ move }) => move.kind === 'pair').length;

/** The end of the line that parts from `line` nearest to its move `id`. */
export function nearestLineEnd(tree: Tree, line: readonly MoveNode[], id: number): MoveNode | undefined {
  const depth = line.findIndex((node) => node.id === id);
  const [nearest] = line
    .flatMap((node, index) =>
      childrenOf(tree, node.parent)
        .filter((other) => other !== node)
        .map((other) => ({ other, distance: Math.abs(index - depth) }))
    )
    .sort((a, b) => a.distance - b.distance);
  return nearest && lineThrough(tree, nearest.other.id).at(-1);
}
