// What a placement is for, named from the plan behind it.
import { resolveChain } from '../../engine/chain.ts';
import type { Field } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import type { Placement } from '../../engine/pair.ts';
import type { Situation } from '../../game/situation.ts';
import { waitingIn } from '../../game/tray.ts';
import { KERNEL_RULES } from '../kernel/limits.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { headStart } from '../race/attacks.ts';
import { trayDue } from '../race/drops.ts';
import { LONG_CHAIN, standingLinks } from '../race/exchange.ts';
import type { Shot } from './scout.ts';

export const INTENTS = ['build', 'extend', 'harass', 'answer', 'fire', 'absorb', 'dig'] as const;
export type Intent = (typeof INTENTS)[number];

/** A pop that makes fewer ojama than this is no attack. */
const LEAST_ATTACK = 3;
/** From this much ojama on its way, only a main chain will do. */
const MAIN_THREAT = 36;

const ojamaIn = (field: Field): number => field.filter((cell) => cell === 'O' || cell === 'H').length;

export interface Purpose {
  intent: Intent;
  /** If the plan is to fire with the pairs in view: its placements, from this one to the one that pops. */
  line?: Placement[];
}

type Attack = Omit<Shot, 'odds'>;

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

  function intentOf(attack: Attack | undefined, left: Field): Intent {
    if (hasTime && attack?.moves !== 1) return 'extend';
    if (attack && attack.links >= LONG_CHAIN && 3 * attack.links >= 2 * standing) return 'fire';
    if (attack) return threat ? 'answer' : 'harass';
    if (ojamaIn(left) < ojamaIn(own.field)) return 'dig';
    return threat ? 'absorb' : 'build';
  }

  return (placement, planned) => {
    const { field, links, score } = resolveChain(
      landPair(own.field, own.pairs[0], placement).field,
      KERNEL_RULES
    );
    const points = links.length && score + headStart(own);
    // What a move pops now says more of it than what the search goes on to do.
    const attack = [{ placements: [placement], moves: 1, links: links.length, points }, planned].find(
      (one) => one && one.points >= least
    );
    const isInView = attack && attack.moves <= Math.min(own.pairs.length, attack.placements.length);
    return { intent: intentOf(attack, field), line: isInView ? attack.placements : undefined };
  };
}
