import type { Colour, Field } from '../../engine/field.ts';
import type { Trigger } from '../../reading/main-chain.ts';
import { loadField, wordsAt } from '../kernel/codec.ts';
import { KERNEL_CELLS } from '../kernel/limits.ts';
import type { Kernel } from '../kernel/load-kernel.ts';

/** A trigger, with the size of the chain that it would set off. */
export interface ScoredTrigger extends Trigger {
  links: number;
  score: number;
}

/** The longest chain first, then the one that needs the fewest. */
export const byLength = (a: ScoredTrigger, b: ScoredTrigger): number =>
  b.links - a.links || a.count - b.count || b.score - a.score || a.column - b.column;

/** Every trigger of up to three puyos that a pair can reach. None if the field already pops. */
export function triggersOf(kernel: Kernel, field: Field): ScoredTrigger[] {
  loadField(kernel, field);
  const found = kernel.resolveField() ? 0 : kernel.listTriggers();
  const answer = wordsAt(kernel, kernel.ANSWER.value);
  return Array.from({ length: found }, (_, nth) => {
    const at = 5 * nth;
    const colour = KERNEL_CELLS[answer[at + 1]] as Colour;
    return {
      column: answer[at],
      colour,
      count: answer[at + 2],
      links: answer[at + 3],
      score: answer[at + 4]
    };
  }).sort(byLength);
}
