import type { Field } from '../engine/field.ts';
import { PLACEMENTS, type Pair, type Placement } from '../engine/pair.ts';
import { fieldAt, loadField, loadPairs, moveOf } from './codec.ts';
import type { Kernel } from './load-kernel.ts';
import { movesToFire } from './shots.ts';
import { triggersOf, type Trigger } from './triggers.ts';

export interface MappedTrigger extends Trigger {
  /** How many of the visible pairs it takes to fire it, or 0 if they cannot. */
  moves: number;
}

/** What a placement fires, and the best trigger that it leaves. */
export interface Outcome {
  fired: number;
  best?: Trigger;
}

export interface TriggerMap {
  triggers: MappedTrigger[];
  /** For the first pair, in the order of PLACEMENTS. */
  outcomes: Outcome[];
}

export function outcomeOf(kernel: Kernel, field: Field, pair: Pair, placement: Placement): Outcome {
  loadField(kernel, field);
  loadPairs(kernel, [pair]);
  const fired = kernel.playMove(moveOf(placement));
  return { fired, best: triggersOf(kernel, fieldAt(kernel, kernel.ANSWER.value))[0] };
}

/** The longest chain that the player has fired or still holds. */
export const linksKept = ({ fired, best }: Outcome): number => Math.max(fired, best?.links ?? 0);

export function triggerMap(kernel: Kernel, field: Field, pairs: readonly Pair[]): TriggerMap {
  const triggers = triggersOf(kernel, field);
  const moves = movesToFire(kernel, field, pairs, triggers);
  return {
    triggers: triggers.map((trigger, nth) => ({ ...trigger, moves: moves[nth] })),
    outcomes: pairs.length ? PLACEMENTS.map((placement) => outcomeOf(kernel, field, pairs[0], placement)) : []
  };
}
