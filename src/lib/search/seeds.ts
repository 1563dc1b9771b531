import type { Deal, Pair } from '../engine/pair.ts';
import { SEED_COUNT, SEQUENCE_LENGTH, pairSequence } from '../engine/sequence.ts';
import { pause, type SearchOptions } from './kernel/slices.ts';

export interface SeedQuestion {
  /** The first pairs of a round, each with its axis first. */
  pairs: readonly Pair[];
  colours: Deal['colours'];
}

export interface FittingSeeds {
  /** Those that deal the pairs in any colouring, and those of them that deal these very colours. */
  count: number;
  exactCount: number;
  /** The first few, with the exact ones in front. */
  seeds: { seed: number; exact: boolean }[];
}

const SEEDS_LISTED = 6;
/** So many pairs leave only a few seeds, which are then dealt in full. */
const KEPT_PAIRS = 12;
const SLICE = 1024;

/** By the number of colours, how each seed starts. Dealing every seed is slow, so it is done once. */
const starts: Record<Deal['colours'], string[]> = { 3: [], 4: [], 5: [] };

/** Each letter of one stands for one letter of the other, as far as the shorter goes. */
function areAlike(a: string, b: string): boolean {
  for (let at = 0; at < Math.min(a.length, b.length); at++)
    if (a.indexOf(a[at]) !== b.indexOf(b[at])) return false;
  return true;
}

export async function findSeeds(
  { pairs, colours }: SeedQuestion,
  options: SearchOptions = {}
): Promise<FittingSeeds> {
  const known = starts[colours];
  while (known.length < SEED_COUNT) {
    known.push(pairSequence(known.length, colours).slice(0, KEPT_PAIRS).join(''));
    if (known.length % SLICE === 0) await pause(options, known.length / SEED_COUNT);
  }

  const wanted = pairs.join('');
  const rounds = Math.ceil(pairs.length / SEQUENCE_LENGTH);
  const fitting = known.flatMap((start, seed) => {
    if (!areAlike(start, wanted)) return [];
    const dealt = pairs.length > KEPT_PAIRS ? pairSequence(seed, colours).join('').repeat(rounds) : start;
    return areAlike(dealt, wanted) ? { seed, exact: dealt.startsWith(wanted) } : [];
  });
  const exact = fitting.filter(({ exact }) => exact);
  const seeds = [...exact, ...fitting.filter(({ exact }) => !exact)].slice(0, SEEDS_LISTED);
  return { count: fitting.length, exactCount: exact.length, seeds };
}
