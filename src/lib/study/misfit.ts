import { STANDARD_GRID, gridOf } from '../engine/grid.ts';
import type { Mark } from '../engine/mark.ts';
import type { Chapter } from './study.ts';

export type Misfit = 'field' | 'queue' | 'tree' | 'task' | 'opponent' | 'intended' | 'trigger' | 'marks';

/** The part that a chapter's size cannot hold, if there is one. Whatever needs pairs is for 6 × 12 only. */
export function misfitOf(chapter: Chapter): Misfit | undefined {
  const { sides, tree, task, tries, intended, trigger, marks = [] } = chapter;
  const grid = gridOf(chapter.rules);
  if (sides.some(({ field }) => field.length !== grid.cellCount)) return 'field';
  if (grid === STANDARD_GRID) return undefined;
  if (sides.length > 1) return 'opponent';
  if (sides[0].queue.length || sides[0].deal) return 'queue';
  if (tree.length) return 'tree';
  if (task || tries) return 'task';
  if (intended) return 'intended';
  if (trigger && trigger.column > grid.columns) return 'trigger';
  const lastCell = (mark: Mark): number => Math.max(mark.index, mark.kind === 'arrow' ? mark.to : 0);
  return marks.some((mark) => mark.seat || lastCell(mark) >= grid.cellCount) ? 'marks' : undefined;
}
