import { COLOURS, type Colour, type Field } from './field.ts';
import type { Deal, Pair } from './pair.ts';
import { Random } from './random.ts';

export const SEED_COUNT = 65536;
export const SEQUENCE_LENGTH = 128;
export const COLOUR_COUNTS = [3, 4, 5] as const;
const POOL_SIZE = 2 * SEQUENCE_LENGTH;

/** Swaps join neighbouring blocks only, which keeps the colours evenly spread. */
function shuffledPool(random: Random, colours: number): number[] {
  const pool: number[] = [];
  for (let index = 0; index < POOL_SIZE; index++) pool.push(index % colours);
  for (const size of [16, 32, 64])
    for (let block = 0; block + size < POOL_SIZE; block += size)
      for (let swap = 0; swap < size / 2; swap++) {
        const p = block + random.below(size);
        const q = block + size + random.below(size);
        const kept = pool[p];
        pool[p] = pool[q];
        pool[q] = kept;
      }
  return pool;
}

/** The 128 pairs that the real game deals for a seed from 0 to 65,535. Throws a RangeError for any other. */
export function pairSequence(seed: number, colours: Deal['colours'] = 4): Pair[] {
  if (!Number.isInteger(seed) || seed < 0 || seed >= SEED_COUNT)
    throw new RangeError(`A seed is a whole number from 0 to 65535, not ${seed}.`);
  if (!COLOUR_COUNTS.includes(colours)) throw new RangeError(`A game has 3, 4 or 5 colours, not ${colours}.`);
  const random = new Random(seed);
  const palette = random.shuffled(COLOURS);
  const threeColours = shuffledPool(random, 3);
  let pool = threeColours;
  for (let count = 4; count <= colours; count++) pool = shuffledPool(random, count);
  // The first two pairs never hold more than three colours.
  pool.splice(0, 4, ...threeColours.slice(0, 4));
  const kinds = palette.map((axis) => palette.map((child): Pair => `${axis}${child}`));
  const pairs: Pair[] = [];
  for (let at = 0; at < POOL_SIZE; at += 2) pairs.push(kinds[pool[at]][pool[at + 1]]);
  return pairs;
}

/** The colours that a seed deals. */
export function paletteOf(seed: number, colours: Deal['colours'] = 4): Colour[] {
  const order = new Random(seed).shuffled(COLOURS);
  return COLOURS.filter((colour) => order.indexOf(colour) < colours);
}

/** The first game from a seed on that deals as many of a field's colours as it can. */
export function dealFor(field: Field, seed: number, count?: Deal['colours']): Deal {
  const inField = (palette: readonly Colour[]): number =>
    palette.filter((colour) => field.includes(colour)).length;
  const present = inField(COLOURS);
  const colours = count ?? (present > 4 ? 5 : 4);
  while (inField(paletteOf(seed, colours)) < Math.min(colours, present)) seed = (seed + 1) % SEED_COUNT;
  return { seed, colours };
}
