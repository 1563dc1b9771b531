import type { Field } from '../../engine/field.ts';
import { isPair, type OjamaDrop, type Pair, type QueueItem } from '../../engine/pair.ts';
import type { Position, Setup } from '../../engine/play.ts';
import { rulesOfSet, type Rules } from '../../engine/rules.ts';
import { VISIBLE_PAIRS, itemAt, pairsFrom } from '../../engine/supply.ts';

/** What the player sees, which is all that the coach is told. */
export interface Sight {
  field: Field;
  pairs: Pair[];
  rules: Rules;
  /** The first ojama in the queue, which falls once this many pairs have been placed. */
  ojama?: { after: number; drops: OjamaDrop[] };
  /** Where the queue ends. */
  pairsLeft?: number;
}

export function sightOf(setup: Setup, { field, next }: Pick<Position, 'field' | 'next'>): Sight {
  const sight: Sight = {
    field,
    pairs: pairsFrom(setup, next, VISIBLE_PAIRS),
    rules: rulesOfSet(setup.rules.popSize, setup.rules.scoring)
  };
  const written = setup.queue.slice(next);
  const after = written.findIndex((item) => !isPair(item));
  if (after >= 0) {
    const drops: OjamaDrop[] = [];
    for (let item = written[after]; item && !isPair(item); item = itemAt(setup, next + after + drops.length)!)
      drops.push(item);
    sight.ojama = { after, drops };
  }
  if (!setup.deal) sight.pairsLeft = written.filter(isPair).length;
  return sight;
}

/** The pairs in view, with any ojama that falls among them. */
export const queueOf = ({ pairs, ojama }: Sight): QueueItem[] =>
  ojama && ojama.after <= pairs.length
    ? [...pairs.slice(0, ojama.after), ...ojama.drops, ...pairs.slice(ojama.after)]
    : pairs;

/** How many moves ahead the coach may promise anything: its search knows neither of ojama nor of an end. */
export const movesForeseen = ({ ojama, pairsLeft }: Sight): number =>
  Math.min(ojama?.after ?? Infinity, pairsLeft ?? Infinity);
