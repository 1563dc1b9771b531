import type { Placement } from '../../engine/pair.ts';
import type { Random } from '../../engine/random.ts';
import type { Situation } from '../../game/situation.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { briefOf, ranked, type RivalOptions } from './advise.ts';
import { scout } from './scout.ts';

/** The first choice of `advise`, with no pauses. */
export function firstChoice(
  kernel: Kernel,
  situation: Situation,
  options: RivalOptions,
  random: Random
): Placement {
  const brief = briefOf({ ...options, seed: random.below(0x10000) });
  const guesses = Array.from({ length: brief.budget.queues }, (_, guess) =>
    scout(kernel, situation, brief, guess)
  );
  return ranked(situation, brief, guesses)[0].placement;
}
