import type { Field } from '../engine/field.ts';
import { PLACEMENTS, type Pair } from '../engine/pair.ts';
import { FIELD_WORDS, loadField, loadPairs, moveOf, wordsAt } from './codec.ts';
import type { Kernel } from './load-kernel.ts';
import { movesToFire } from './shots.ts';
import { loadedTriggers, triggersOf, type Trigger } from './triggers.ts';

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

/** In the order of PLACEMENTS. The fields stay in the kernel's memory, since converting one costs more than searching it. */
export function outcomesOf(kernel: Kernel, field: Field, pair: Pair): Outcome[] {
  loadField(kernel, field);
  loadPairs(kernel, [pair]);
  const [loaded, left] = [kernel.FIELD, kernel.ANSWER].map(({ value }) =>
    wordsAt(kernel, value).subarray(0, FIELD_WORDS)
  );
  const start = loaded.slice();
  return PLACEMENTS.map((placement) => {
    loaded.set(start);
    const fired = kernel.playMove(moveOf(placement));
    loaded.set(left);
    return { fired, best: loadedTriggers(kernel)[0] };
  });
}

/** The longest chain that the player has fired or still holds. */
export const linksKept = ({ fired, best }: Outcome): number => Math.max(fired, best?.links ?? 0);

export function triggerMap(kernel: Kernel, field: Field, pairs: readonly Pair[]): TriggerMap {
  const triggers = triggersOf(kernel, field);
  const moves = movesToFire(kernel, field, pairs, triggers);
  return {
    triggers: triggers.map((trigger, nth) => ({ ...trigger, moves: moves[nth] })),
    outcomes: pairs.length ? outcomesOf(kernel, field, pairs[0]) : []
  };
}
