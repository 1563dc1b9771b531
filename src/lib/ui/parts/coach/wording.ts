import type { Hint } from '$lib/search/coach/hint.ts';
import { linksKept, type PlacementOutcome } from '$lib/search/coach/trigger-map.ts';
import { costsText } from './cost-text.ts';
import { t } from './text.ts';

/** What a placement costs against the first choice. */
export function verdictText({ asGood, costs }: Pick<Hint, 'asGood' | 'costs'>): string {
  if (asGood) return t.asGood;
  return costs.length ? costsText(costs) : t.lessPromising;
}

/** What a placement would do to the player or the best chain, if it would do harm. One link is no chain to lose. */
export function warningText(best: number, outcome: PlacementOutcome): string {
  if (outcome.chokes) return t.chokes;
  const kept = linksKept(outcome);
  if (best < 2 || kept >= best) return '';
  if (!outcome.fired && (outcome.beforeOjama ?? 0) >= best) return t.ojamaSpoils(best);
  return kept < 2 && !outcome.fired ? t.buries(best) : t.shortens(best, kept);
}
