// The attack that the opponent has in view. A move that builds must also bear it.
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { turnedRound, type Situation } from '../../game/situation.ts';
import { attackBy } from '../race/attacks.ts';
import { LEAST_ATTACK } from '../race/drops.ts';
import type { ScoutFinding } from './scout.ts';

/** The situation as if the opponent were already on the best line that `theirs` found for them, if that sends anything. */
export function underAttack(
  situation: Situation,
  theirs: ScoutFinding[],
  lag: number
): Situation | undefined {
  const { opponent, rate } = situation;
  const [best] = theirs
    .flatMap(({ shot }) => shot ?? [])
    .filter(
      ({ moves, points }) =>
        moves <= VISIBLE_PAIRS && moves <= opponent.pairs.length && points >= LEAST_ATTACK * rate
    )
    .sort((a, b) => b.odds - a.odds);
  const attack = best && attackBy(turnedRound(situation), best.placements, lag);
  if (!attack || attack.sent < LEAST_ATTACK) return undefined;
  return {
    ...situation,
    opponent: {
      field: attack.field,
      pairs: opponent.pairs.slice(best.moves),
      credit: 0,
      allClear: false,
      tray: { final: attack.left, coming: 0 },
      running: { links: attack.links, ojama: attack.sent, frames: attack.over[0] }
    }
  };
}
