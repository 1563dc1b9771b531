import { isPair, type Deal, type Pair, type QueueItem } from './pair.ts';
import { SEQUENCE_LENGTH, pairSequence } from './sequence.ts';

/** Where pairs come from: the written queue, then the real game's sequence if there is one. */
export interface Supply {
  queue: readonly QueueItem[];
  deal?: Deal;
}

/** A player sees the pair in hand and the next two. */
export const VISIBLE_PAIRS = 3;

const sequences = new WeakMap<Deal, Pair[]>();

export function itemAt({ queue, deal }: Supply, index: number): QueueItem | undefined {
  if (index < queue.length || !deal) return queue[index];
  if (!sequences.has(deal)) sequences.set(deal, pairSequence(deal.seed, deal.colours));
  return sequences.get(deal)![((deal.skip ?? 0) + index - queue.length) % SEQUENCE_LENGTH];
}

/** Up to `count` pairs from `index` on, passing over ojama. */
export function pairsFrom(supply: Supply, index: number, count: number): Pair[] {
  const pairs: Pair[] = [];
  for (let item = itemAt(supply, index); item && pairs.length < count; item = itemAt(supply, ++index))
    if (isPair(item)) pairs.push(item);
  return pairs;
}

/** The same supply, with at least `length` items in its written queue. */
export function writtenOut(supply: Supply, length: number): Supply {
  const { queue, deal } = supply;
  if (!deal || length <= queue.length) return { queue, deal };
  return {
    queue: Array.from({ length }, (_, index) => itemAt(supply, index)!),
    deal: { ...deal, skip: ((deal.skip ?? 0) + length - queue.length) % SEQUENCE_LENGTH }
  };
}

/** What is left once `index` items have been used. */
export function supplyFrom(supply: Supply, index: number): Supply {
  const { queue, deal } = writtenOut(supply, index);
  return { queue: queue.slice(index), deal };
}
