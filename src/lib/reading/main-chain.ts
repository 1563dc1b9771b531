import { resolveChain, type Chain } from '../engine/chain.ts';
import {
  CELL_COUNT,
  COLOURS,
  VISIBLE_ROWS,
  heightOf,
  heightsOf,
  indexAt,
  withCells,
  type AddedPuyo,
  type Colour,
  type Field,
  type PlacedCell
} from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { NEIGHBOURS, findGroups } from '../engine/groups.ts';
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

function stackedOn(field: Field, puyos: readonly AddedPuyo[]): PlacedCell[] {
  const heights = heightsOf(field);
  return puyos.map(({ column, colour }) => ({ index: indexAt(column, ++heights[column - 1]), cell: colour }));
}

/**
 * The field with puyos dropped on it in order, where they lie, and the field beneath them. They go on top of any
 * floating puyos, so that those stay where they were painted, unless they leave no room and have to fall first.
 */
export function withAdded(
  painted: Field,
  puyos: readonly AddedPuyo[]
): { field: Field; added: PlacedCell[]; beneath: Field } {
  const fits = stackedOn(painted, puyos).every(({ index }) => index < CELL_COUNT);
  const beneath = fits ? painted : settle(painted).field;
  const added = stackedOn(beneath, puyos);
  return { field: withCells(beneath, added), added, beneath };
}

export const withTrigger = (painted: Field, trigger: Trigger): ReturnType<typeof withAdded> =>
  withAdded(painted, puyosOf(trigger));

/** The fewest puyos of a colour that make anything pop in a column of a settled field. */
function triggerAt(field: Field, column: number, colour: Colour, popSize: number): Trigger | undefined {
  const height = heightOf(field, column);
  const group = new Set<number>();
  for (let count = 1; count <= Math.min(MOST_IN_TRIGGER, VISIBLE_ROWS - height); count++) {
    group.add(indexAt(column, height + count));
    for (const cell of group)
      for (const other of NEIGHBOURS[cell]) if (field[other] === colour) group.add(other);
    if (group.size >= popSize) return { column, colour, count };
  }
}

/** Every trigger that a pair can bring to a settled field. One that pops already has none. */
export function triggersOf(field: Field, { popSize }: Rules): Trigger[] {
  if (findGroups(field, popSize).length) return [];
  return reachedColumns(field).flatMap((column) =>
    COLOURS.flatMap((colour) => triggerAt(field, column, colour, popSize) ?? [])
  );
}

/** Every chain that a pair can set off in a field that does not pop: the highest score first, then the fewest puyos. */
export function reachableChains(painted: Field, rules: Rules): Required<MainChain>[] {
  return triggersOf(settle(painted).field, rules)
    .map((trigger) => ({ chain: resolveChain(withTrigger(painted, trigger).field, rules), trigger }))
    .sort((a, b) => b.chain.score - a.chain.score || a.trigger.count - b.trigger.count);
}

/** The field's own chain if it pops, and otherwise the one that is being built. */
export function mainChain(field: Field, rules: Rules): MainChain {
  return reachableChains(field, rules)[0] ?? { chain: resolveChain(field, rules) };
}
