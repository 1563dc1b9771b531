import type { Field } from '../../engine/field.ts';
import { legalPlacements } from '../../engine/movement.ts';
import { childColumn, samePlacement, type Pair, type Placement } from '../../engine/pair.ts';

/** A pair of one colour lands the same either way round, so it is only taken up or to the right. */
function canonical(pair: Pair, placement: Placement): Placement {
  if (pair[0] !== pair[1]) return placement;
  const column = Math.min(placement.column, childColumn(placement));
  return { column, direction: childColumn(placement) === placement.column ? 'up' : 'right' };
}

export const isSameDrop = (pair: Pair, a: Placement, b: Placement): boolean =>
  samePlacement(canonical(pair, a), canonical(pair, b));

export const distinctPlacements = (field: Field, pair: Pair): Placement[] =>
  legalPlacements(field).filter((placement) => samePlacement(placement, canonical(pair, placement)));
