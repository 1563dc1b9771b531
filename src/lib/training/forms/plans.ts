import { resolveChain, type Chain } from '../../engine/chain.ts';
import {
  COLOURS,
  COLUMN_NUMBERS,
  EMPTY_FIELD,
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
import type { Family } from '../../reading/forms.ts';
import { layoutsToBuild, propsOf, type Layout } from '../../reading/layouts.ts';

/** Fills a cell and joins no group. */
export const INERT: Cell = 'I';
export const FOUR_COLOURS: readonly Colour[] = COLOURS.slice(0, 4);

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
  const staying = groups.slice(links).flat();
  let second: number | undefined;
  for (const column of COLUMN_NUMBERS) {
    if (!NEIGHBOURS[top(column)]?.some((cell) => finished[cell] === colour)) continue;
    const chain = resolveChain(withCell(finished, top(column), colour), TRAINING_RULES);
    if (!popsInOrder(chain, groups.slice(0, links), 1) || !canReach(finished, column)) continue;
    // One that takes a group with it that should stay is the second choice.
    if (!staying.some((cell) => popOrder(chain).has(cell))) return top(column);
    second ??= top(column);
  }
  return second;
}

/** The ways to give each group one of its `choices`, so that those differ that must. */
function* colourings(
  choices: (readonly Colour[])[],
  differ: number[][],
  chosen: Colour[] = []
): Generator<Colour[]> {
  if (chosen.length === choices.length) return yield chosen;
  for (const colour of choices[chosen.length])
    if (!differ.some(([earlier, later]) => later === chosen.length && chosen[earlier] === colour))
      yield* colourings(choices, differ, [...chosen, colour]);
}

/** A way to finish a layout in any colours that work, with a trigger that a pair can reach. */
export function planOn(field: Field, layout: Layout, palette: readonly Colour[]): Plan | undefined {
  const fit = fitOf(field, layout);
  if (fit.broken.length) return undefined;
  const choices = fit.colours.map((colour) => (colour ? [colour] : palette));
  for (const colours of colourings(choices, layout.differ)) {
    const finished = filledIn(field, layout, colours);
    const trigger = triggerOf(finished, layout);
    if (trigger === undefined) continue;
    const props = propsOf(layout);
    const bare = layout.fillers.filter((cell) => field[cell] === '.' && !props.includes(cell));
    return {
      layout,
      colours,
      started: fit.colours.map(Boolean),
      standing: fit.standing.length,
      missing: fit.missing.length + bare.length,
      fired: withCell(finished, trigger, colours[0]),
      trigger
    };
  }
}

/** The plans that a field leaves open, the nearest to done first. None means that the form is broken. */
export const plansFor = (field: Field, layouts: readonly Layout[], palette: readonly Colour[]): Plan[] =>
  layouts.flatMap((layout) => planOn(field, layout, palette) ?? []).sort((a, b) => a.missing - b.missing);

/** A family's first form in colours that work, a different one for each group as far as they go. Its fillers are purple. */
export function pictureOf({ forms }: Family): Field {
  const [layout] = layoutsToBuild(forms);
  const inTurn = layout.groups.map((_, nth) =>
    FOUR_COLOURS.map((_, later) => FOUR_COLOURS[(nth + later) % 4])
  );
  const [colours] = colourings(inTurn, layout.differ);
  return filledIn(EMPTY_FIELD, layout, colours).map((cell) => (cell === INERT ? 'P' : cell));
}
