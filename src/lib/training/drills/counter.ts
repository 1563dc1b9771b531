import { resolveChain } from '../../engine/chain.ts';
import type { Field } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import { DEFAULT_RATE } from '../../engine/scoring/ojama.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import { scatteredRandom } from '../../engine/random.ts';
import { TRAINING_RULES } from '../rules.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { sharedKernel, type Kernel } from '../../search/kernel/load-kernel.ts';
import { shotsOf, type Shot } from '../../search/coach/shots.ts';
import { between, buildChain, takeBack } from '../puzzles/built-chains.ts';
import { DRILL_SIZES, type DrillSize } from './drill-kinds.ts';

export interface Counter {
  field: Field;
  queue: Pair[];
  /** Lands after the last pair. */
  incoming: number;
  /** The proof that it can be answered. */
  answer: Placement[];
}

const LEAST_INCOMING = 6;

const bestOf = (shots: Shot[]): Shot | undefined => shots.sort((a, b) => b.score - a.score)[0];
const ojamaOf = (shot?: Shot): number => Math.floor((shot?.score ?? 0) / DEFAULT_RATE);

function bestLine(kernel: Kernel, field: Field, [pair, ...rest]: readonly Pair[]): Placement[] {
  const { placement, moves } = bestOf(shotsOf(kernel, field, [pair, ...rest]))!;
  return moves === 1
    ? [placement]
    : [placement, ...bestLine(kernel, landPair(field, pair, placement).field, rest)];
}

/** More ojama than any one chain of the first two pairs would offset, and no more than the best of all three. */
export async function makeCounter({ size, seed }: { size: DrillSize; seed: number }): Promise<Counter> {
  const kernel = await sharedKernel();
  const random = scatteredRandom(seed);
  for (;;) {
    const popping = buildChain(kernel, random, between(random, DRILL_SIZES[size]) + 1);
    const start =
      resolveChain(popping, TRAINING_RULES).links.length > 2 &&
      takeBack(popping, VISIBLE_PAIRS, random, TRAINING_RULES);
    if (!start) continue;
    const shots = shotsOf(kernel, start.field, start.queue);
    const most = ojamaOf(bestOf(shots));
    const least = Math.max(
      LEAST_INCOMING,
      ojamaOf(bestOf(shots.filter(({ moves }) => moves < VISIBLE_PAIRS))) + 1,
      Math.ceil(0.6 * most)
    );
    if (least <= 0.9 * most)
      return {
        ...start,
        incoming: between(random, [least, Math.floor(0.9 * most)]),
        answer: bestLine(kernel, start.field, start.queue)
      };
  }
}
