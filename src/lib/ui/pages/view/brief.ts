import type { Chapter } from '$lib/study/study.ts';

/** About two lines on a phone. */
const LONGEST = 60;

/** All that a chapter says is a caption, so its words need no panel: short notes, one line of moves, and no task. */
export const isBrief = ({ note, tree, task }: Chapter): boolean =>
  !task &&
  new Set(tree.map(({ parent }) => parent)).size === tree.length &&
  [note, ...tree.map((node) => node.note)].every((text) => text.length <= LONGEST && !text.includes('\n'));
