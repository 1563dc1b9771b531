import { columnOf } from '../../engine/field.ts';
import type { Group } from '../../engine/groups.ts';
import { landPair } from '../../engine/landing.ts';
import { pairMove } from '../../engine/move.ts';
import type { Placement } from '../../engine/pair.ts';
import { Replay } from '../../study/replay.ts';
import { setupOf, type Chapter } from '../../study/study.ts';
import { treeOfLine } from '../../study/tree.ts';

export type SolutionTrigger = Group & { column: number };

/** The group that a solution's last pair completes, and the column in which the pair does so. */
export function triggerOf(puzzle: Chapter, solution: readonly Placement[]): SolutionTrigger | undefined {
  if (!solution.length) return undefined;
  const tree = treeOfLine(solution.map(pairMove));
  const replay = new Replay(setupOf(puzzle));
  const { pair, chain } = replay.turnAt(tree, tree.length)!;
  const { field } = replay.positionAt(tree, tree.length - 1);
  const groups = chain.links[0]?.groups ?? [];
  for (const { index } of landPair(field, pair!, solution.at(-1)!).halves) {
    const group = groups.find(({ cells }) => cells.includes(index));
    if (group) return { ...group, column: columnOf(index) };
  }
  return undefined;
}
