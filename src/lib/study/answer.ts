// Which of a tree's lines count as the author's answer.
import { ROOT, descendants, lineThrough, type MoveNode, type Tree } from './tree.ts';

/** Without the moves that a reader tried, and all that follows them. */
export const authorsTree = (tree: Tree): Tree =>
  tree.some(({ tried }) => tried) ? descendants(tree.filter(({ tried }) => !tried)) : tree;

/** The main line, then each other line that runs through a move marked right. */
export function answerLines(tree: Tree): MoveNode[][] {
  const own = authorsTree(tree);
  const marked = own.filter(({ right }) => right).map(({ id }) => id);
  const lines = [ROOT, ...marked].map((id) => lineThrough(own, id));
  return [...new Map(lines.map((line) => [line.at(-1), line])).values()];
}

export const rightMoves = (tree: Tree): Set<number> =>
  new Set(answerLines(tree).flatMap((line) => line.map(({ id }) => id)));
