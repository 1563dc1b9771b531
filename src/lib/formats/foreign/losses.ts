import { DEFAULT_RULES, isTsu } from '../../engine/rules.ts';
import type { Study } from '../../study/study.ts';
import { lineThrough } from '../../study/tree.ts';

/** What another site's URL leaves out of a study. */
export type Loss =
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
  | 'question'
  | 'letters';

const OJAMA_RULES = ['rate', 'matchSeconds', 'allClearHeld', 'allClearPaid', 'carried'] as const;

export interface ForeignUrl {
  url: string;
  losses: Loss[];
}

/** Those that every site has, and those in `own` that are true. */
export function lossesOf(study: Study, own: Partial<Record<Loss, unknown>>): Loss[] {
  const { tree, rules } = study;
  const all: typeof own = {
    deal: study.deal,
    branches: lineThrough(tree, study.view.node).length < tree.length,
    timing: tree.some(({ move }) => 'timed' in move),
    rules: OJAMA_RULES.some((name) => rules[name] !== DEFAULT_RULES[name]),
    ruleSet: !isTsu(rules),
    notes: study.title || study.note || tree.some(({ note }) => note),
    marks: study.marks || tree.some(({ marks }) => marks),
    question: study.question,
    letters: study.letters,
    ...own
  };
  return (Object.keys(all) as Loss[]).filter((loss) => all[loss]);
}
