import type { AddedPuyo, Field } from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { gridOf } from '../engine/grid.ts';
import { findGroups } from '../engine/groups.ts';
import type { Rules } from '../engine/rules.ts';
import { MOST_IN_TRIGGER, puyosOf, withAdded, type Trigger } from './main-chain.ts';

/** The puyos that a chain lacks: its key puyos, and the trigger that goes on after them. */
export interface Keyed {
  keys: AddedPuyo[];
  trigger: Trigger;
}

export const addedOf = ({ keys = [], trigger }: Partial<Keyed>): AddedPuyo[] =>
  trigger ? [...keys, ...puyosOf(trigger)] : [];

/**
 * Tells the trigger from the key puyos: it is the last puyo, and those of its colour that were added right under it.
 * Gives nothing unless the puyos fit, and the last of them is the first to pop anything.
 */
export function keyed(field: Field, added: readonly AddedPuyo[], rules: Rules): Keyed | undefined {
  const grid = gridOf(rules);
  const pops = (puyos: readonly AddedPuyo[]): boolean =>
    findGroups(settle(withAdded(field, puyos, grid).field, grid).field, rules.popSize, grid).length > 0;
  const fits = withAdded(field, added, grid).added.every(({ index }) => index < grid.cellCount);
  if (!fits || !pops(added) || pops(added.slice(0, -1))) return undefined;

  const { column, colour } = added.at(-1)!;
  const stack = [...added.keys()].filter((nth) => added[nth].column === column);
  const under = stack.findLastIndex((nth) => added[nth].colour !== colour);
  const ofTrigger = stack.slice(under + 1).slice(-MOST_IN_TRIGGER);
  return {
    keys: added.filter((_, nth) => !ofTrigger.includes(nth)),
    trigger: { column, colour, count: ofTrigger.length }
  };
}
