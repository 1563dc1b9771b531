// What a placement costs against a better one.
import { columnOf, isColour, type Field } from '../../engine/field.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { fitOf } from '../../reading/fit.ts';
import type { MainChain } from '../../reading/main-chain.ts';
import type { Form } from '../../reading/forms.ts';
import { WORTH_FIRING, cellsOfPair, lengthOf, linksAfter, type Effect } from './effect.ts';
import { builtIn, openLayouts } from '../coach/form-aim.ts';
import type { Style } from '../coach/styles.ts';

/** One puyo more or less is soon made up. */
const NOTABLE_WASTE = 2;

/** `cells` are those to light, on the field as the pair lands. */
export type Cost = { cells: number[] } & (
  | { kind: 'chokes' | 'split' }
  | { kind: 'brokeForm'; form: Form }
  | { kind: 'missedShot' | 'buried'; links: number }
  | { kind: 'misfire' | 'shorter'; links: number; better: number }
  | { kind: 'waste'; count: number }
);

export interface Before {
  field: Field;
  main: MainChain;
  style: Style;
}

/** The style's furthest form, if the move leaves none as far on. Firing the chain that it is part of breaks nothing. */
export function formBroken(
  { field, style }: Omit<Before, 'main'>,
  { left, landed, fired, halves }: Effect
): Cost | undefined {
  const [layout] = openLayouts(field, style);
  const isKept = builtIn(left, style).length >= builtIn(field, style).length;
  if (isKept || fired.links.length >= WORTH_FIRING) return;
  const inForm = halves.map(({ index }) => index).filter((cell) => layout.groups.flat().includes(cell));
  const { broken, standing } = fitOf(landed, layout);
  const wrong = inForm.filter((cell) => broken.includes(cell));
  return {
    kind: 'brokeForm',
    form: layout.form,
    cells: [wrong, inForm, standing].find(({ length }) => length)!
  };
}

/** The puyos of the old main chain that now pop in an earlier link, whether at once or when the same trigger is added. */
function poppingEarly({ main }: Before, { fired, held }: Effect): number[] {
  const sameStart =
    held.trigger?.colour === main.trigger?.colour && held.trigger?.column === main.trigger?.column;
  if (!fired.links.length && !sameStart) return [];
  const due = popOrder(main.chain);
  const now = popOrder(fired.links.length ? fired : held.chain);
  const early = [...now].filter(([cell, link]) => link < (due.get(cell) ?? 0));
  const first = Math.min(...early.map(([, link]) => link));
  return early.filter(([, link]) => link === first).map(([cell]) => cell);
}

function chainLost(before: Before, played: Effect, best: Effect): Cost | undefined {
  const [had, links, better] = [lengthOf(before.main), linksAfter(played), linksAfter(best)];
  const early = links < had ? poppingEarly(before, played) : [];
  if (early.length && !(better < had && poppingEarly(before, best).length))
    return { kind: 'misfire', links, better: had, cells: early };
  if (links >= better || better < 2) return;
  if (best.fired.links.length >= WORTH_FIRING)
    return { kind: 'missedShot', links: best.fired.links.length, cells: [] };
  const onTrigger = cellsOfPair(played).filter((cell) => columnOf(cell) === before.main.trigger?.column);
  if (links < had && onTrigger.length && !played.fired.links.length)
    return { kind: 'buried', links: had, cells: onTrigger };
  return { kind: 'shorter', links, better, cells: [] };
}

const wasteOf = ({ held }: Effect): number => held.chain.field.filter(isColour).length;

function wasteMade(played: Effect, best: Effect): Cost | undefined {
  if (played.fired.links.length || best.fired.links.length || lengthOf(played.held) < 2) return;
  const order = popOrder(played.held.chain);
  const cells = cellsOfPair(played).filter((cell) => !order.has(cell));
  const count = wasteOf(played) - wasteOf(best);
  return cells.length && count >= NOTABLE_WASTE ? { kind: 'waste', count, cells } : undefined;
}

/** The gravest first. Only what the better move avoids is counted. */
export function costsOf(before: Before, played: Effect, best: Effect): Cost[] {
  if (played.chokes) return best.chokes ? [] : [{ kind: 'chokes', cells: cellsOfPair(played) }];
  const split: Cost | undefined =
    played.split && !best.split ? { kind: 'split', cells: cellsOfPair(played) } : undefined;
  const form = formBroken(before, best) ? undefined : formBroken(before, played);
  return [form, chainLost(before, played, best) ?? wasteMade(played, best), split].filter(
    (cost) => cost !== undefined
  );
}
