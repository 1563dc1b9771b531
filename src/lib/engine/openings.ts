import type { Deal, Pair } from './pair.ts';
import { SEED_COUNT, pairSequence } from './sequence.ts';

export const OPENINGS = ['AAAA', 'AAAB', 'AABB', 'ABAB', 'AABC', 'ABAA', 'ABAC', 'ABCC'] as const;

/** The first two pairs, with colours lettered as they first appear. */
export function openingOf(pairs: readonly Pair[]): string {
  const puyos = [...pairs[0], ...pairs[1]];
  const order = [...new Set(puyos)];
  return puyos.map((colour) => 'ABCD'[order.indexOf(colour)]).join('');
}

/** The first seed, counting on from `from`, that opens this way. */
export function seedWithOpening(
  opening: (typeof OPENINGS)[number],
  colours: Deal['colours'],
  from: number
): number {
  let seed = from % SEED_COUNT;
  while (openingOf(pairSequence(seed, colours)) !== opening) seed = (seed + 1) % SEED_COUNT;
  return seed;
}
