// What a placement is for, named from the plan behind it.
import type { Field } from '../../engine/field.ts';
import type { Placement } from '../../engine/pair.ts';
import type { Situation } from '../../game/situation.ts';
import { waitingIn } from '../../game/tray.ts';
import { fieldAt, loadField, loadPairs, moveOf } from '../kernel/codec.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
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

export function intentsOf(
  kernel: Kernel,
  situation: Situation
): (placement: Placement, shot?: Shot) => Intent {
  const { own, opponent, rate } = situation;
  const due = trayDue(situation);
  const threat = waitingIn(due);
  const standing = standingLinks(kernel, own.field);
  const buried = ojamaIn(own.field);
  const hasTime = !!opponent.running && !due.final && threat >= MAIN_THREAT;

  function clearsOjama(placement: Placement): boolean {
    loadField(kernel, own.field);
    loadPairs(kernel, own.pairs.slice(0, 1));
    return kernel.playMove(moveOf(placement)) > 0 && ojamaIn(fieldAt(kernel, kernel.ANSWER.value)) < buried;
  }

  return (placement, shot) => {
    const isMain = !!shot && shot.links >= LONG_CHAIN && 3 * shot.links >= 2 * standing;
    if (hasTime && shot?.moves !== 1) return 'extend';
    if (isMain) return 'fire';
    if (shot && threat && shot.points >= Math.min(threat, LEAST_ATTACK) * rate) return 'answer';
    if (shot && shot.points >= LEAST_ATTACK * rate) return 'harass';
    if (buried && clearsOjama(placement)) return 'dig';
    return threat ? 'absorb' : 'build';
  };
}
