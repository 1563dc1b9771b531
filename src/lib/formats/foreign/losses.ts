import { timesOf } from '../../engine/move.ts';
import { TSU_RULES, isTsu } from '../../engine/rules.ts';
import type { Chapter } from '../../study/study.ts';
import { lineThrough } from '../../study/tree.ts';

/** What another site's URL leaves out of a chapter. */
export type Loss =
  | 'opponent'
  | 'beforeEdit'
  | 'afterEdit'
  | 'cells'
  | 'pairs'
  | 'laterSteps'
  | 'stepsPastQueue'
  | 'unevenOjama'
  | 'deal'
  | 'branches'
  | 'timing'
  | 'goal'
  | 'rules'
  | 'ruleSet'
  | 'notes'
  | 'chapters'
  | 'marks'
  | 'task'
  | 'letters';

const OJAMA_RULES = ['rate', 'matchSeconds', 'allClearHeld', 'allClearPaid', 'carried'] as const;

export interface ForeignUrl {
  url: string;
  losses: Loss[];
}

/** Those that every site has, and those in `own` that are true. */
export function lossesOf(chapter: Chapter, node: number, own: Partial<Record<Loss, unknown>>): Loss[] {
  const { tree, rules } = chapter;
  const all: typeof own = {
    deal: chapter.sides[0].deal,
    branches: lineThrough(tree, node).length < tree.length,
    timing: timesOf(tree).length,
    rules: OJAMA_RULES.some((name) => rules[name] !== TSU_RULES[name]),
    ruleSet: !isTsu(rules),
    notes: chapter.title || chapter.note || tree.some(({ note }) => note),
    marks: chapter.marks || tree.some(({ marks }) => marks),
    task: chapter.task && chapter.task.kind !== 'goal',
    letters: chapter.letters,
    ...own
  };
  return (Object.keys(all) as Loss[]).filter((loss) => all[loss]);
}
