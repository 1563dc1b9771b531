import { resolveChain, type Chain } from '../engine/chain.ts';
import {
  COLOURS,
  withCells,
  type AddedPuyo,
  type Colour,
  type Field,
  type PlacedCell
} from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { STANDARD_GRID, gridOf, type Grid } from '../engine/grid.ts';
import { findGroups } from '../engine/groups.ts';
import { reachedColumns } from '../engine/movement.ts';
import type { Rules } from '../engine/rules.ts';

export const MOST_IN_TRIGGER = 3;

export type { AddedPuyo };

/** Puyos of one colour, stacked in one column, that set a chain off. */
export interface Trigger extends AddedPuyo {
  count: number;
}

/** With no trigger, the chain is the field's own, which may have no links. */
export interface MainChain {
  chain: Chain;
  trigger?: Trigger;
}

export const puyosOf = ({ column, colour, count }: Trigger): AddedPuyo[] =>
  Array(count).fill({ column, colour });

function stackedOn(field: Field, puyos: readonly AddedPuyo[], { heightsOf, indexAt }: Grid): PlacedCell[] {
  const heights = heightsOf(field);
  return puyos.map(({ column, colour }) => ({ index: indexAt(column, ++heights[column - 1]), cell: colour }));
}

/**
 * The field with puyos dropped on it in order, where they lie, and the field beneath them. They go on top of any
 * floating puyos, so that those stay where they were painted, unless they leave no room and have to fall first.
 */
export function withAdded(
  painted: Field,
  puyos: readonly AddedPuyo[],
  grid: Grid = STANDARD_GRID
): { field: Field; added: PlacedCell[]; beneath: Field } {
  const fits = stackedOn(painted, puyos, grid).every(({ index }) => index < grid.cellCount);
  const beneath = fits ? painted : settle(painted, grid).field;
  const added = stackedOn(beneath, puyos, grid);
  return { field: withCells(beneath, added), added, beneath };
}

export const withTrigger = (
  painted: Field,
  trigger: Trigger,
  grid: Grid = STANDARD_GRID
): ReturnType<typeof withAdded> => withAdded(painted, puyosOf(trigger), grid);

/** The fewest puyos of a colour that make anything pop in a column of a settled field. */
function triggerAt(
  field: Field,
  column: number,
  colour: Colour,
  popSize: number,
  grid: Grid
): Trigger | undefined {
  const { heightOf, indexAt, neighbours, visibleRows } = grid;
  const height = heightOf(field, column);
  const group = new Set<number>();
  for (let count = 1; count <= Math.min(MOST_IN_TRIGGER, visibleRows - height); count++) {
    group.add(indexAt(column, height + count));
    for (const cell of group)
      for (const other of neighbours[cell]) if (field[other] === colour) group.add(other);
    if (group.size >= popSize) return { column, colour, count };
  }
}

/**
 * Every trigger that a pair can bring to a settled field. One that pops already has none. Other sizes than 6 × 12 have no
 * pairs, so there every column counts.
 */
export function triggersOf(field: Field, rules: Rules): Trigger[] {
  const grid = gridOf(rules);
  if (findGroups(field, rules.popSize, grid).length) return [];
  return (grid === STANDARD_GRID ? reachedColumns(field) : grid.columnNumbers).flatMap((column) =>
    COLOURS.flatMap((colour) => triggerAt(field, column, colour, rules.popSize, grid) ?? [])
  );
}

/** Every chain that a pair can set off in a field that does not pop: the highest score first, then the fewest puyos. */
export function reachableChains(painted: Field, rules: Rules): Required<MainChain>[] {
  const grid = gridOf(rules);
  return triggersOf(settle(painted, grid).field, rules)
    .map((trigger) => ({ chain: resolveChain(withTrigger(painted, trigger, grid).field, rules), trigger }))
    .sort((a, b) => b.chain.score - a.chain.score || a.trigger.count - b.trigger.count);
}

/** The field's own chain if it pops, and otherwise the one that is being built. */
export function mainChain(field: Field, rules: Rules): MainChain {
  return reachableChains(field, rules)[0] ?? { chain: resolveChain(field, rules) };
}
