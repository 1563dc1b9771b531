import { authorsTree, rightMoves } from '../answer.ts';
import { describe, type ChapterCommand } from './chapter-commands.ts';
import type { Task } from '../task.ts';
import { ROOT, lineThrough, type Tree } from '../tree.ts';
import { without } from '../without.ts';

export const setTask = (task: Task | undefined): ChapterCommand => describe({ task });

/** A reader's try that is marked becomes the author's own. */
function withRight(tree: Tree, id: number): Tree {
  if (id === ROOT || rightMoves(tree).has(id)) return tree;
  const line = new Set(lineThrough(tree, id));
  return tree.map((node) =>
    line.has(node) ? { ...without(node, 'tried'), ...(node.id === id && { right: true as const }) } : node
  );
}

function withoutRight(tree: Tree, id: number): Tree {
  const own = authorsTree(tree);
  const leadsHere = (from: number): boolean => lineThrough(own, from).some((node) => node.id === id);
  const marked = own.filter((node) => node.right && leadsHere(node.id));
  if (!marked.length || leadsHere(ROOT)) return tree;
  return tree.map((node) => (marked.includes(node) ? without(node, 'right') : node));
}

/** Makes the line through the move in view count as right, or no line through it. The main line always counts. */
export const markRight =
  (isRight: boolean): ChapterCommand =>
  (chapter, { node }) => ({
    chapter: { ...chapter, tree: (isRight ? withRight : withoutRight)(chapter.tree, node) }
  });
