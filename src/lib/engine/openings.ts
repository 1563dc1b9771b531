import { EMPTY_FIELD, type Field } from './field.ts';
import type { Deal, Pair } from './pair.ts';
import { SEED_COUNT, dealFor, pairSequence } from './sequence.ts';

export const OPENINGS = ['AAAA', 'AAAB', 'AABB', 'ABAB', 'AABC', 'ABAA', 'ABAC', 'ABCC'] as const;

/** The first two pairs, with colours lettered as they first appear. */
export function openingOf(pairs: readonly Pair[]): string {
  const puyos = [...pairs[0], ...pairs[1]];
  const order = [...new Set(puyos)];
  return puyos.map((colour) => 'ABCD'[order.indexOf(colour)]).join('');
}

/** The first seed, counting on from `from`, that opens this way and suits the field's colours. */
export function seedWithOpening(
  opening: (typeof OPENINGS)[number],
  colours: Deal['colours'],
  from: number,
  field: Field = EMPTY_FIELD
): number {
  const suiting = (start: number): number => dealFor(field, start % SEED_COUNT, colours).seed;
  let seed = suiting(from);
  while (openingOf(pairSequence(seed, colours)) !== opening) seed = suiting(seed + 1);
  return seed;
}
