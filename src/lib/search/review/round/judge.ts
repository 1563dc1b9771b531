// Whether one move was a slip, by what its player could see.
import type { Placement } from '../../../engine/pair.ts';
import type { MadeMove } from '../../../game/made-move.ts';
import { turnedRound, type Situation } from '../../../game/situation.ts';
import { isSameDrop } from '../../coach/placements.ts';
import { sharedKernel, type Kernel } from '../../kernel/load-kernel.ts';
import type { SearchOptions } from '../../kernel/slices.ts';
import { attackBy, attacksOf } from '../../race/attacks.ts';
import { exchangeOf } from '../../race/exchange.ts';
import { advise, type PlannedAdvice, type RivalOptions } from '../../rival/advise.ts';
import { compare } from './faults.ts';
import { LEAST_LOSS, leastLossOf, lossOf, type ReviewPass, type RoundSlip } from './slip.ts';

const SEARCHES: Record<ReviewPass, RivalOptions> = {
  first: { budget: 'normal', seed: 1 },
  second: { budget: 'deep', seed: 2 }
};

/** Of the few moves that are about as good as the best, one with facts to show for it is told. */
const MOST_RIVALS = 3;
const NEAR_BEST = 0.03;

/** The race calls its chain probably lethal. The review does not contradict that. */
function isFinishing(kernel: Kernel, { situation, placement }: MadeMove): boolean {
  const chain = attackBy(situation, [placement]);
  if (!chain) return false;
  const answers = attacksOf(kernel, turnedRound(situation));
  return exchangeOf(kernel, situation, { ...chain, kind: 'main' }, answers).estimate.lethal;
}

/** Resolves to nothing for a move that is sound. */
export async function judgeMove(
  { move, look }: { move: MadeMove; look: ReviewPass },
  { signal }: SearchOptions = {}
): Promise<RoundSlip | undefined> {
  const { situation, later, lags, placement } = move;
  const search = (seen: Situation, by: ReviewPass): Promise<PlannedAdvice[]> =>
    advise(seen, { ...SEARCHES[by], lags, signal });
  const chanceAfter = (advice: PlannedAdvice[], made: Placement): number =>
    advice.find((one) => isSameDrop(situation.own.pairs[0], one.placement, made))!.winChance;

  const advice = await search(situation, look);
  const kernel = await sharedKernel();
  const played = chanceAfter(advice, placement);
  const slips = advice
    .slice(0, MOST_RIVALS)
    .filter(
      ({ winChance }) => winChance >= Math.max(played + LEAST_LOSS.named, advice[0].winChance - NEAR_BEST)
    )
    .map(({ placement: first, line = [first], winChance }) => ({
      chances: { better: winChance, played },
      ...compare(kernel, move, line, winChance)
    }));
  const slip = slips.find(({ fault }) => fault.kind !== 'weaker') ?? slips.at(0);
  if (!slip || lossOf(slip) < leastLossOf(slip.fault) || isFinishing(kernel, move)) return undefined;
  if (!later) return slip;

  // A move that met a chain set off in the meantime is excused by it, and never blamed for it.
  const since = await search(later, 'first');
  return chanceAfter(since, slip.better.placements[0]) - chanceAfter(since, placement) < LEAST_LOSS.named
    ? undefined
    : slip;
}
