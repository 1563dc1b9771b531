// An estimate of the chain that a side can build against the clock, on guesses at the pairs that it has not seen.
import { COLUMNS, VISIBLE_ROWS, puyosIn, type Colour, type Field } from '../../engine/field.ts';
import { PLACEMENTS, type Pair } from '../../engine/pair.ts';
import { scatteredRandom } from '../../engine/random.ts';
import { findingFor, runBeam } from '../coach/beam.ts';
import { guessQueue } from '../coach/guesses.ts';
import { WEIGHTS } from '../coach/weights.ts';
import type { Kernel } from '../kernel/load-kernel.ts';

/**
 * A beam sees the whole of each guess, which no player does. It is kept narrow enough to do about as well as the coach
 * does with three pairs in view; `npm run bench -- race` compares the two.
 */
const BEAM = { width: 4, enough: 1e9, patience: 1, weights: WEIGHTS };
const GUESSES = 9;
const MOST_PAIRS = 40;

/** A placement at best speed on a field of this many puyos, with the usual share of sideways moves, splits and pops. */
const usualPairFrames = (puyos: number): number => 40 + 2 * Math.max(1, VISIBLE_ROWS - 1 - puyos / COLUMNS);

/** About how many pairs appear on a field within some frames, and how long it takes to place them all. */
export function pairsWithin(field: Field, deadline: number): { pairs: number; frames: number } {
  const puyos = puyosIn(field);
  let [pairs, frames] = [0, 0];
  while (frames < deadline && pairs < MOST_PAIRS) frames += usualPairFrames(puyos + 2 * pairs++);
  return { pairs, frames: Math.round(frames) };
}

/** The best chain within `count` pairs on each guess, the smallest first. */
export function grownChains(
  kernel: Kernel,
  { field, pairs }: { field: Field; pairs: readonly Pair[] },
  colours: Colour[],
  count: number
): { links: number; score: number }[] {
  const chains = Array.from({ length: GUESSES }, (_, guess) => {
    runBeam(
      kernel,
      field,
      guessQueue(pairs, colours, Math.max(1, count), scatteredRandom(guess), true),
      BEAM
    );
    const findings = count ? PLACEMENTS.map((first) => findingFor(kernel, first)) : [];
    return findings.reduce<{ links: number; score: number }>(
      (best, found) => (found.score > best.score ? found : best),
      { links: 0, score: 0 }
    );
  });
  return chains.sort((a, b) => a.score - b.score);
}
