import type { Field } from '../../engine/field.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import { floatsAt, loadField, loadPairs, moveOf } from '../kernel/codec.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import TASTE from './taste.json' with { type: 'json' };

/** taste.json holds whole numbers of these. scripts/learn-taste.ts writes it, and credits its source. */
export const TASTE_UNIT = 0.02;
const MOST_PAIRS = 3;
/** How much it counts that the next pair will then have good places. */
const FORESIGHT = 0.15;

/** The log of the odds that a top player would choose each placement. */
export function likingsOf(
  kernel: Kernel,
  field: Field,
  pairs: readonly Pair[],
  placements: Placement[]
): number[] {
  const inView = pairs.slice(0, MOST_PAIRS);
  loadField(kernel, field);
  loadPairs(kernel, inView);
  floatsAt(kernel, kernel.TASTE.value).set(TASTE.map((weight) => weight * TASTE_UNIT));
  kernel.taste(inView.length);
  const likings = floatsAt(kernel, kernel.LIKINGS.value);
  return placements.map(moveOf).map((move) => likings[2 * move] + FORESIGHT * likings[2 * move + 1]);
}
