import type { Placement } from '../../src/lib/engine/pair.ts';
import type { Random } from '../../src/lib/engine/random.ts';
import type { Situation } from '../../src/lib/game/situation.ts';
import type { Budget } from '../../src/lib/search/coach/strengths.ts';
import type { Kernel } from '../../src/lib/search/kernel/load-kernel.ts';
import { briefOf, ranked, type RivalOptions } from '../../src/lib/search/rival/advise.ts';
import { scout } from '../../src/lib/search/rival/scout.ts';

/** From text such as `16x8x4`. */
export function budgetFrom(text: string): Budget {
  const [width, depth, queues] = text.split('x').map(Number);
  return { width, depth, queues };
}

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
