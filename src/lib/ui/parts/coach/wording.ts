import { POP_SIZE } from '$lib/engine/groups.ts';
import type { Hint, Reason } from '$lib/search/hint.ts';
import { linksKept, type Outcome } from '$lib/search/trigger-map.ts';
import { words } from '../common/text.ts';
import { t } from './text.ts';

function reasonText(reason: Reason): string {
  if ('trigger' in reason) {
    const { links, need, colour, column } = reason.trigger;
    return t.reasons[reason.kind](links, need, words.cells[colour], column);
  }
  if ('links' in reason) return t.reasons[reason.kind](reason.links);
  return 'count' in reason ? t.reasons[reason.kind](reason.count) : t.reasons[reason.kind];
}

export function hintText({ reason, group }: Hint): string {
  return group > 1 && group < POP_SIZE
    ? `${reasonText(reason)} ${t.reasons.joins(group)}`
    : reasonText(reason);
}

/** What a placement would do to the best chain, if it would do harm. One link is no chain to lose. */
export function warningText(best: number, outcome: Outcome): string {
  const kept = linksKept(outcome);
  if (best < 2 || kept >= best) return '';
  return kept < 2 && !outcome.fired ? t.buries(best) : t.shortens(best, kept);
}
