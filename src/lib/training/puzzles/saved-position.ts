import { pairMove, placementsOf } from '../../engine/move.ts';
import { isChoked, legalPlacements } from '../../engine/movement.ts';
import { placementIndex, type Placement } from '../../engine/pair.ts';
import { playMove, startPosition, type Setup } from '../../engine/play.ts';
import { linksKept, type TriggerMap } from '../../search/coach/trigger-map.ts';
import type { Judging } from './verdict.ts';

/** A position from a review is solved by one placement that keeps a chain of so many links, and does not choke. */
export function keepingChain(links: number, setup: Setup, { outcomes }: TriggerMap): Judging {
  const isGood = (placement: Placement): boolean =>
    linksKept(outcomes[placementIndex(placement)]) >= links &&
    !isChoked(playMove(setup, startPosition(setup), pairMove(placement)).after.field);
  return {
    judge: (turns) => (!turns.length ? 'playing' : isGood(placementsOf(turns)[0]) ? 'solved' : 'failed'),
    solution: legalPlacements(setup.field).filter(isGood).slice(0, 1)
  };
}
