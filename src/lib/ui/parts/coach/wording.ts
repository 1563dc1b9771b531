import type { Hint } from '$lib/search/coach/hint.ts';
import { costsText } from './cost-text.ts';
import { t } from './text.ts';

/** What a placement costs against the first choice. */
export function verdictText({ asGood, costs }: Pick<Hint, 'asGood' | 'costs'>): string {
  if (asGood) return `${t.asGood} ${costsText(costs)}`.trim();
  return costs.length ? costsText(costs) : t.lessPromising;
}
