// A game has few attacks, so the skills that meet one also look at those that the rival held back.
import type { Placement } from '../../../engine/pair.ts';
import { otherSeat } from '../../../engine/seat.ts';
import { LONG_CHAIN } from '../../../search/race/exchange.ts';
import type { Wanted } from './game-plans.ts';
import { momentsAfter, type GameMoment } from './moments.ts';
import { ojamaOf, shotsWithin } from './proposals.ts';
import { ATTACK, SHORT_LINKS } from './recipes.ts';

interface Kind {
  least: number;
  most: number;
  longest: number;
  /** For how many pairs the other side is followed, as it builds on. */
  followed: number;
}

const HARASSMENT: Kind = { ...ATTACK, longest: SHORT_LINKS, followed: 3 };
/** Three pairs seldom dig through more than a row. */
const ONE_ROW: Kind = { least: 4, most: 9, longest: 2, followed: 6 };
const MAIN_CHAIN: Kind = { least: 60, most: Infinity, longest: Infinity, followed: 6 };
const PAIRS_TO_FIRE = 2;

function kindFor({ skill, isAttacked }: Wanted): Kind | undefined {
  if (skill === 'dig') return isAttacked ? HARASSMENT : ONE_ROW;
  return skill === 'answer' ? HARASSMENT : skill === 'extend' ? MAIN_CHAIN : undefined;
}

function attackIn(moment: GameMoment, { least, most, longest }: Kind): Placement[] | undefined {
  if (!moment.isCalm || Math.min(moment.links, moment.theirLinks) < LONG_CHAIN) return undefined;
  return shotsWithin(moment, PAIRS_TO_FIRE)
    .filter(
      ({ links, points }) =>
        links <= longest && ojamaOf(moment, points) >= least && ojamaOf(moment, points) <= most
    )
    .sort((a, b) => b.links - a.links)
    .at(0)?.placements;
}

/** The moments that a side would have had, if its opponent had fired. */
export function* underHeldAttacks(moments: readonly GameMoment[], wanted: Wanted): Generator<GameMoment> {
  const kind = kindFor(wanted);
  if (!kind) return;
  for (const moment of moments) {
    const attack = attackIn(moment, kind);
    if (attack) yield* momentsAfter(moment, attack, otherSeat(moment.seat), kind.followed);
  }
}
