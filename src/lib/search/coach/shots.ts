import type { Field } from '../../engine/field.ts';
import type { Pair } from '../../engine/pair.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { bytesAt, codeOf, loadField, loadPairs } from '../kernel/codec.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import type { ScoredTrigger } from './triggers.ts';

const BY_TRIGGER = 28 * VISIBLE_PAIRS * 8;

function searchShots(kernel: Kernel, field: Field, pairs: readonly Pair[]): number[] {
  const visible = pairs.slice(0, VISIBLE_PAIRS);
  loadField(kernel, field);
  loadPairs(kernel, visible);
  if (visible.length) kernel.listShots(visible.length);
  return visible.map((_, depth) => depth);
}

/** For each trigger, the fewest of the visible pairs that fire it at its full length, or 0 if they cannot. */
export function movesToFire(
  kernel: Kernel,
  field: Field,
  pairs: readonly Pair[],
  triggers: readonly ScoredTrigger[]
): number[] {
  const depths = searchShots(kernel, field, pairs);
  const answer = bytesAt(kernel, kernel.ANSWER.value + BY_TRIGGER);
  return triggers.map(
    ({ column, colour, links }) =>
      depths.findIndex((depth) => answer[(8 * column + codeOf(colour)) * VISIBLE_PAIRS + depth] >= links) + 1
  );
}
