// Where a style's form stands, and the puyos that the coach wants next.
import { columnOf, heightOf, isColour, rowOf, type Field, type PlacedCell } from '../../engine/field.ts';
import { resolveChain } from '../../engine/chain.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { fitOf, stands } from '../../reading/fit.ts';
import { withTrigger } from '../../reading/main-chain.ts';
import { lengthOf, type Effect } from '../account/effect.ts';
import { layoutsOfStyle, openLayouts } from './form-aim.ts';
import type { StyleOrForm } from './styles.ts';

const MOST_PLANNED = 6;

export type FormState = 'building' | 'stands' | 'left' | 'spoilt';

export function formStateOf(field: Field, style: StyleOrForm): FormState | undefined {
  const layouts = layoutsOfStyle(style);
  if (!layouts.length) return undefined;
  const open = openLayouts(field, style);
  if (open.some((layout) => stands(field, layout))) return 'stands';
  if (open.length) return 'building';
  const onlyOjama = layouts.some((layout) =>
    fitOf(field, layout).broken.every((cell) => !isColour(field[cell]))
  );
  return onlyOjama ? 'spoilt' : 'left';
}

function missingFromForm(field: Field, style: StyleOrForm): PlacedCell[] {
  const [layout] = openLayouts(field, style);
  if (!layout) return [];
  const { colours, missing } = fitOf(field, layout);
  return layout.groups
    .flatMap((cells, group) => {
      const cell = colours[group];
      return cell ? cells.filter((index) => missing.includes(index)).map((index) => ({ index, cell })) : [];
    })
    .sort((a, b) => a.index - b.index)
    .slice(0, MOST_PLANNED);
}

/** The puyos that the chain of the search's best line still needs, unless something pops on the way to it. */
export function missingFromLine({ left, fired }: Effect, aimedAt: Field): PlacedCell[] {
  if (fired.links.length || left.some((cell, index) => cell !== '.' && aimedAt[index] !== cell)) return [];
  return [...popOrder(resolveChain(aimedAt, fired.rules)).keys()]
    .filter((index) => left[index] === '.' && isColour(aimedAt[index]))
    .map((index) => ({ index, cell: aimedAt[index] }));
}

/** For after a placement that pops nothing: the form's missing puyos, or else the best line's next, or else the trigger. */
export function planOf(effect: Effect, aimedAt: Field, style: StyleOrForm): PlacedCell[] {
  const { fired, left, held } = effect;
  if (fired.links.length) return [];
  const isNext = ({ index }: PlacedCell): boolean => rowOf(index) === heightOf(left, columnOf(index)) + 1;
  const next = missingFromLine(effect, aimedAt).filter(isNext);
  const trigger = held.trigger && lengthOf(held) > 1 ? withTrigger(left, held.trigger).added : [];
  return [missingFromForm(left, style), next].find(({ length }) => length) ?? trigger;
}
