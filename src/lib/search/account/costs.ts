// What a placement costs against a better one.
import { isColour, type Field } from '../../engine/field.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { fitOf } from '../../reading/fit.ts';
import type { Form } from '../../reading/forms.ts';
import { builtIn, openLayouts } from '../coach/form-aim.ts';
import type { StyleOrForm } from '../coach/styles.ts';
import { WORTH_FIRING, cellsOfPair, lengthOf, linksAfter, type Effect } from './effect.ts';
import { harmOf, popOf, type Harm } from './harm.ts';
import type { Outlook } from './outlook.ts';

/** One puyo more or less is soon made up. */
const NOTABLE_WASTE = 2;

/** `cells` are those to light, on the field as the pair lands. */
export type Cost =
  | Harm
  | ({ cells: number[] } & (
      | { kind: 'split' }
      | { kind: 'brokeForm'; form: Form }
      | { kind: 'missedShot'; links: number }
      | { kind: 'waste'; count: number }
    ));

/** The style's furthest form, if the move leaves none as far on. Firing the chain that it is part of breaks nothing. */
export function formBroken(
  field: Field,
  style: StyleOrForm,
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

const wasteOf = ({ held }: Effect): number => held.chain.field.filter(isColour).length;

/** A puyo that the main chain leaves is no waste if the chain being built pops it. */
function wasteMade(outlook: Outlook, played: Effect, best: Effect): Cost | undefined {
  if (played.fired.links.length || best.fired.links.length || lengthOf(played.held) < 2) return;
  const order = popOrder(played.held.chain);
  const cells = cellsOfPair(played).filter((cell) => !order.has(cell));
  const count = wasteOf(played) - wasteOf(best);
  if (!cells.length || count < NOTABLE_WASTE) return;
  const intended = outlook.carriedOn(played.left, played);
  const unused = cells.filter((cell) => !intended || !popOrder(intended.chain).has(cell));
  return unused.length ? { kind: 'waste', count, cells: unused } : undefined;
}

function shotMissed(played: Effect, best: Effect, harm: Harm | undefined): Cost | undefined {
  const links = best.fired.links.length;
  const isMissed =
    links >= WORTH_FIRING && !played.fired.links.length && (harm || linksAfter(played) < links);
  return isMissed ? { kind: 'missedShot', links, cells: [] } : undefined;
}

/** What a placement fires and what harm it does, and then what else the better move avoids. */
export function costsOf(outlook: Outlook, style: StyleOrForm, played: Effect, best: Effect): Cost[] {
  const { field } = outlook.sight;
  const harm = harmOf(outlook, played);
  if (harm?.kind === 'chokes') return [harm];
  const pop = popOf(outlook, played);
  const form = formBroken(field, style, best) ? undefined : formBroken(field, style, played);
  const missed = shotMissed(played, best, harm);
  const waste = harm ? undefined : wasteMade(outlook, played, best);
  const split: Cost | undefined =
    played.split && !best.split ? { kind: 'split', cells: cellsOfPair(played) } : undefined;
  return [pop, form, missed, harm?.kind === pop?.kind ? undefined : harm, waste, split].filter(
    (cost) => cost !== undefined
  );
}
