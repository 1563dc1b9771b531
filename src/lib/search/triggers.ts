import { heightOf, indexAt, type Colour, type Field } from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { loadField, wordsAt } from './codec.ts';
import { KERNEL_CELLS } from './limits.ts';
import type { Kernel } from './load-kernel.ts';

/** A chain that `need` puyos of one colour, stacked on one column, would set off. */
export interface Trigger {
  column: number;
  colour: Colour;
  need: number;
  links: number;
  score: number;
}

/** The longest chain first, then the one that needs the fewest. */
export const byLength = (a: Trigger, b: Trigger): number =>
  b.links - a.links || a.need - b.need || b.score - a.score || a.column - b.column;

/** Every trigger of up to three puyos that a pair can reach. None if the field already pops. */
export function triggersOf(kernel: Kernel, field: Field): Trigger[] {
  loadField(kernel, field);
  return loadedTriggers(kernel);
}

export function loadedTriggers(kernel: Kernel): Trigger[] {
  const count = kernel.resolveField() ? 0 : kernel.listTriggers();
  const answer = wordsAt(kernel, kernel.ANSWER.value);
  return Array.from({ length: count }, (_, nth) => {
    const at = 5 * nth;
    const colour = KERNEL_CELLS[answer[at + 1]] as Colour;
    return { column: answer[at], colour, need: answer[at + 2], links: answer[at + 3], score: answer[at + 4] };
  }).sort(byLength);
}

/** Where a trigger's puyos would lie on a settled field, from the lowest. */
export const triggerCells = (field: Field, { column, need }: Trigger): number[] =>
  Array.from({ length: need }, (_, nth) => indexAt(column, heightOf(field, column) + 1 + nth));

export function withTrigger(painted: Field, trigger: Trigger): Field {
  const { field } = settle(painted);
  const cells = triggerCells(field, trigger);
  return field.map((cell, index) => (cells.includes(index) ? trigger.colour : cell));
}
