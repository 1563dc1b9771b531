// Where a style's form stands, and the puyos that the coach wants next.
import {
  COLUMN_NUMBERS,
  heightOf,
  indexAt,
  isColour,
  type Field,
  type PlacedCell
} from '../../engine/field.ts';
import { resolveChain } from '../../engine/chain.ts';
import { popOrder } from '../../engine/pop-order.ts';
import type { Rules } from '../../engine/rules.ts';
import { fitOf, stands } from '../../reading/fit.ts';
import { withTrigger } from '../../reading/main-chain.ts';
import { lengthOf, type Effect } from './effect.ts';
import { layoutsOfStyle, openLayouts } from './form-aim.ts';
import type { Style } from './styles.ts';

const MOST_PLANNED = 6;

export type FormState = 'building' | 'stands' | 'left' | 'spoilt';

export function formStateOf(field: Field, style: Style): FormState | undefined {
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

function missingFromForm(field: Field, style: Style): PlacedCell[] {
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

/** The next puyo of each column in the search's best line, where that puyo is part of the line's chain. */
function nextOfLine(field: Field, aimedAt: Field, rules: Rules): PlacedCell[] {
  if (field.some((cell, index) => cell !== '.' && aimedAt[index] !== cell)) return [];
  const order = popOrder(resolveChain(aimedAt, rules));
  return COLUMN_NUMBERS.map((column) => indexAt(column, heightOf(field, column) + 1))
    .filter((index) => order.has(index) && isColour(aimedAt[index]))
    .map((index) => ({ index, cell: aimedAt[index] }));
}

/** For after a placement that pops nothing: the form's missing puyos, or else the best line's next, or else the trigger. */
export function planOf({ fired, left, held }: Effect, aimedAt: Field, style: Style): PlacedCell[] {
  if (fired.links.length) return [];
  const trigger = held.trigger && lengthOf(held) > 1 ? withTrigger(left, held.trigger).added : [];
  return (
    [missingFromForm(left, style), nextOfLine(left, aimedAt, fired.rules)].find(({ length }) => length) ??
    trigger
  );
}
