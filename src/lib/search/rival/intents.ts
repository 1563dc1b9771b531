// What a placement is for, named from the plan behind it.
import { resolveChain } from '../../engine/chain.ts';
import { landPair } from '../../engine/landing.ts';
import type { Placement } from '../../engine/pair.ts';
import type { Situation } from '../../game/situation.ts';
import { waitingIn } from '../../game/tray.ts';
import { KERNEL_RULES } from '../kernel/limits.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { headStart } from '../race/attacks.ts';
import { BEARABLE, LEAST_ATTACK, ojamaOn, trayDue } from '../race/drops.ts';
import { LONG_CHAIN, isMainChain, standingLinks } from '../race/exchange.ts';
import type { Shot } from './scout.ts';

export type Intent = 'build' | 'extend' | 'harass' | 'answer' | 'fire' | 'absorb' | 'dig';

/** From this much ojama on its way, only a main chain will do. */
const MAIN_THREAT = 36;

export interface Purpose {
  intent: Intent;
  /** If the plan is to fire with the pairs in view: its placements, from this one to the one that pops. */
  line?: Placement[];
}

type Attack = Pick<Shot, 'links' | 'moves'>;

export function purposesIn(
  kernel: Kernel,
  situation: Situation
): (placement: Placement, planned?: Shot) => Purpose {
  const { own, opponent, rate } = situation;
  const due = trayDue(situation);
  const threat = waitingIn(due);
  const standing = standingLinks(kernel, own.field);
  const hasTime = !!opponent.running && !due.final && threat >= MAIN_THREAT;
  const least = rate * Math.min(threat || LEAST_ATTACK, LEAST_ATTACK);

  function aimOf({ links, moves }: Attack): Intent {
    if (hasTime && moves > 1) return 'extend';
    if (isMainChain(links, standing)) return 'fire';
    return threat ? 'answer' : 'harass';
  }

  return (placement, planned) => {
    const landed = landPair(own.field, own.pairs[0], placement).field;
    const { field, links, score } = resolveChain(landed, KERNEL_RULES);
    const cleared = ojamaOn(landed) - ojamaOn(field);
    const unarmed: Purpose = { intent: hasTime ? 'extend' : cleared ? 'dig' : threat ? 'absorb' : 'build' };
    if (!links.length) {
      if (!planned || planned.points < least) return unarmed;
      const isInView = planned.moves <= Math.min(own.pairs.length, planned.placements.length);
      return { intent: aimOf(planned), line: isInView ? planned.placements : undefined };
    }

    // What a move pops now says more of it than what the search goes on to do.
    const points = score + headStart(own);
    if (points < least) {
      const gainsTime = threat && !hasTime && planned && planned.points >= least;
      return gainsTime ? { intent: 'answer' } : unarmed;
    }
    const isSlight = !threat && points < BEARABLE * rate;
    const uncovers = isSlight && standingLinks(kernel, field) >= Math.max(LONG_CHAIN, standing + 1);
    return uncovers ? unarmed : { intent: aimOf({ links: links.length, moves: 1 }), line: [placement] };
  };
}
