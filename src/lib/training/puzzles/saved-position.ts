import { placementsOf } from '../../engine/move.ts';
import { legalPlacements } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { startPosition, type Setup } from '../../engine/play.ts';
import { effectOf, linksAfter } from '../../search/account/effect.ts';
import { sightOf } from '../../search/coach/sight.ts';
import type { Judging } from './verdict.ts';

/** A position from a review is solved by one placement that keeps a chain of so many links, and does not choke. */
export function keepingChain(links: number, setup: Setup): Judging {
  const sight = sightOf(setup, startPosition(setup));
  function isGood(placement: Placement): boolean {
    const effect = effectOf(sight, placement);
    return linksAfter(effect) >= links && !effect.chokes;
  }
  return {
    judge: (turns) => (!turns.length ? 'playing' : isGood(placementsOf(turns)[0]) ? 'solved' : 'failed'),
    solution: legalPlacements(setup.field).filter(isGood).slice(0, 1)
  };
}
