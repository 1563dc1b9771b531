import { EMPTY_FIELD, type Field } from './field.ts';
import type { Deal, Pair } from './pair.ts';
import { SEED_COUNT, dealFor, pairSequence } from './sequence.ts';

/** The first two pairs of a game, the commonest first. A letter is one colour. Addresses and progress hold these names. */
export const OPENINGS = ['ABAC', 'ABAB', 'AAAB', 'ABAA', 'AABC', 'ABCC', 'AABB', 'AAAA'] as const;
export type Opening = (typeof OPENINGS)[number];

/** Up to four colours, renamed from A as they first appear, so that any colouring reads the same. */
export function lettered(text: string): string {
  const order = [...new Set(text.match(/\w/g))];
  return text.replace(/\w/g, (colour) => 'ABCD'[order.indexOf(colour)]);
}

/** A pair is the same either way up. Four colours, which the game never deals at first, are no opening. */
export function openingOf([first, second]: readonly Pair[]): Opening | undefined {
  const ways = (pair: Pair): string[] => [pair, pair[1] + pair[0]];
  const names = ways(first).flatMap((one) => ways(second).map((other) => lettered(one + other)));
  return OPENINGS.find((opening) => names.includes(opening));
}

/** The first seed, counting on from `from`, that opens this way and suits the field's colours. */
export function seedWithOpening(
  opening: Opening,
  from: number,
  colours: Deal['colours'] = 4,
  field: Field = EMPTY_FIELD
): number {
  const suiting = (start: number): number => dealFor(field, start % SEED_COUNT, colours).seed;
  let seed = suiting(from);
  while (openingOf(pairSequence(seed, colours)) !== opening) seed = suiting(seed + 1);
  return seed;
}
