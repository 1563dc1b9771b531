// The sentences for a broken form, a guide that has moved and a missed opening.
import { columnOf, type PlacedCell } from '$lib/engine/field.ts';
import { language } from '$lib/platform/language/i18n.ts';
import { standsAnywhere } from '$lib/reading/forms.ts';
import type { Layout } from '$lib/reading/layouts.ts';
import type { FormFault } from '$lib/training/forms/blame.ts';
import type { Shift } from '$lib/training/forms/form-build.ts';
import type { OpeningMiss } from '$lib/training/forms/opening-coach.ts';
import { words } from '$lib/ui/app/text.ts';
import { costsText } from '$lib/ui/parts/coach/cost-text.ts';
import { reasonText } from '$lib/ui/parts/coach/reason-text.ts';
import { placementName } from '$lib/ui/parts/play/wording.ts';
import { t } from './text.ts';

export function puyosText(puyos: PlacedCell[], joiner: string = t.and): string {
  const names = puyos.map(({ index, cell }) => t.puyo(words.cells[cell], columnOf(index)));
  return names[0] === names[1]
    ? t.twoPuyos(words.cells[puyos[0].cell], columnOf(puyos[0].index))
    : names.join(joiner);
}

export const faultText = ({ kind, puyos }: FormFault): string =>
  t.faults[kind](puyosText(puyos, kind === 'colour' ? t.or : t.and));

const sideText = (isRight: boolean): string => t.sides[isRight ? 'right' : 'left'];

function layoutText({ form, mirrored, groups }: Layout): string {
  const name = form.text ? t.ownForm(form.name[language()]) : form.name[language()];
  if (!standsAnywhere(form))
    return t.atWall(form.kind === 'gtrTail' ? t.gtrWith(name) : name, sideText(mirrored));
  const start = (mirrored ? Math.max : Math.min)(...groups[0].map(columnOf));
  return t.running(name, sideText(!mirrored), start);
}

/** `shown` is the guide's new layout, if the guide is in view. */
export function shiftText({ from, lost, puyos }: Shift, shown?: Layout): string {
  const [cause, now] = [puyosText(puyos), shown && layoutText(shown)];
  if (!lost) return now ? t.nearer(now, cause) : '';
  const loss =
    lost === 'side' ? t.sideLost(sideText(from.mirrored), cause) : t.layoutLost(layoutText(from), cause);
  return now ? loss + t.nowShown(now) : loss;
}

function wrongWith(miss: OpeningMiss): string {
  if (miss.kind !== 'coach') return t.misses[miss.kind];
  const { costs, standing, rank, choices } = miss;
  // That a move pops is no fault in itself.
  const fault = costs.find(({ kind }) => kind !== 'fires');
  if (fault) return costsText([fault]);
  return standing.played < standing.better
    ? t.behind(standing.played, standing.better)
    : t.ranked(rank, choices);
}

/** What is wrong with the move, which is better, and what that one does that the move does not. */
export function missText(miss: OpeningMiss): { wrong: string; better: string; why?: string } {
  const reason = miss.kind === 'coach' ? miss.reason && reasonText(miss.reason) : t.bookReasons[miss.kind];
  return {
    wrong: wrongWith(miss),
    better: t.better(placementName(miss.good[0])),
    why: reason && t.why(reason)
  };
}
