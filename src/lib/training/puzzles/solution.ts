import { columnOf } from '../../engine/field.ts';
import type { Group } from '../../engine/groups.ts';
import { landPair } from '../../engine/landing.ts';
import { pairMove } from '../../engine/move.ts';
import type { Placement } from '../../engine/pair.ts';
import type { Turn } from '../../engine/play.ts';
import { Replay } from '../../study/replay.ts';
import { setupOf, type Chapter } from '../../study/study.ts';
import { treeOfLine } from '../../study/tree.ts';

export type SolutionTrigger = Group & { column: number };

export function turnsOf(study: Chapter, solution: readonly Placement[]): Turn[] {
  const tree = treeOfLine(solution.map(pairMove));
  const replay = new Replay(setupOf(study));
  return solution.map((_, nth) => replay.turnAt(tree, nth + 1)!);
}

/** The group that a solution's last pair completes, and the column in which the pair does so. */
export function triggerOf(study: Chapter, solution: readonly Placement[]): SolutionTrigger | undefined {
  if (!solution.length) return undefined;
  const tree = treeOfLine(solution.map(pairMove));
  const replay = new Replay(setupOf(study));
  const { pair, chain } = replay.turnAt(tree, tree.length)!;
  const { field } = replay.positionAt(tree, tree.length - 1);
  const groups = chain.links[0]?.groups ?? [];
  for (const { index } of landPair(field, pair!, solution.at(-1)!).halves) {
    const group = groups.find(({ cells }) => cells.includes(index));
    if (group) return { ...group, column: columnOf(index) };
  }
  return undefined;
}
