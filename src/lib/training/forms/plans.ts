import { resolveChain, type Chain } from '../../engine/chain.ts';
import {
  COLUMN_NUMBERS,
  heightOf,
  indexAt,
  withCell,
  withCells,
  type Cell,
  type Colour,
  type Field
} from '../../engine/field.ts';
import { NEIGHBOURS, findGroups } from '../../engine/groups.ts';
import { reachedColumns } from '../../engine/movement.ts';
import { popOrder } from '../../engine/pop-order.ts';
import { TRAINING_RULES } from '../rules.ts';
import { fitOf } from '../../reading/fit.ts';
import type { Layout } from '../../reading/layouts.ts';

/** Fills a cell and joins no group. */
export const INERT: Cell = 'I';

/** One way to finish a form. */
export interface Plan {
  layout: Layout;
  colours: Colour[];
  /** The groups that have a puyo already, whose colour is therefore settled. */
  started: boolean[];
  standing: number;
  missing: number;
  /** The finished field, with the one puyo that sets it off. */
  fired: Field;
  trigger: number;
}

export function filledIn(field: Field, { groups, fillers }: Layout, colours: readonly Colour[]): Field {
  return withCells(field, [
    ...fillers.filter((index) => field[index] === '.').map((index) => ({ index, cell: INERT })),
    ...groups.flatMap((cells, group) => cells.map((index) => ({ index, cell: colours[group] })))
  ]);
}

/** Whether the groups pop one after another, the first of them in a given link. */
export function popsInOrder(chain: Chain, groups: readonly number[][], firstLink: number): boolean {
  const order = popOrder(chain);
  return groups.every((cells, nth) => cells.every((index) => order.get(index) === firstLink + nth));
}

export const canReach = (field: Field, column: number): boolean => reachedColumns(field).includes(column);

/** Where one puyo sets a finished layout off link by link. Spare puyos are part of the test. */
function triggerOf(finished: Field, { groups, links }: Layout): number | undefined {
  if (findGroups(finished).length) return undefined;
  const colour = finished[groups[0][0]];
  const top = (column: number): number => indexAt(column, heightOf(finished, column) + 1);
  const column = COLUMN_NUMBERS.find((column) => {
    if (!NEIGHBOURS[top(column)]?.some((cell) => finished[cell] === colour)) return false;
    const chain = resolveChain(withCell(finished, top(column), colour), TRAINING_RULES);
    return popsInOrder(chain, groups.slice(0, links), 1) && canReach(finished, column);
  });
  return column && top(column);
}

function* colourings([choices, ...rest]: readonly (readonly Colour[])[]): Generator<Colour[]> {
  if (!choices) return yield [];
  for (const colour of choices) for (const others of colourings(rest)) yield [colour, ...others];
}

/** A way to finish a layout in any colours that work, with a trigger that a pair can reach. */
export function planOn(field: Field, layout: Layout, palette: readonly Colour[]): Plan | undefined {
  const fit = fitOf(field, layout);
  if (fit.broken.length) return undefined;
  for (const colours of colourings(fit.colours.map((colour) => (colour ? [colour] : palette)))) {
    if (layout.differ.some(([one, other]) => colours[one] === colours[other])) continue;
    const finished = filledIn(field, layout, colours);
    const trigger = triggerOf(finished, layout);
    if (trigger === undefined) continue;
    return {
      layout,
      colours,
      started: fit.colours.map(Boolean),
      standing: fit.standing.length,
      missing: fit.missing.length,
      fired: withCell(finished, trigger, colours[0]),
      trigger
    };
  }
}

/** The plans that a field leaves open, the nearest to done first. None means that the form is broken. */
export const plansFor = (field: Field, layouts: readonly Layout[], palette: readonly Colour[]): Plan[] =>
  layouts.flatMap((layout) => planOn(field, layout, palette) ?? []).sort((a, b) => a.missing - b.missing);
