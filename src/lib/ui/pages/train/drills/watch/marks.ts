import type { Marks } from '$lib/board/marks.ts';
import { clearedCells, resolveChain } from '$lib/engine/chain.ts';
import { withCells, type Field } from '$lib/engine/field.ts';
import { popOrder } from '$lib/engine/pop-order.ts';
import { withTrigger } from '$lib/reading/main-chain.ts';
import { numberedPairs } from '$lib/state/match/numbered-pairs.ts';
import type { WatchQuestion } from '$lib/training/drills/watch/round.ts';
import { TRAINING_RULES } from '$lib/training/rules.ts';

/** An attack is ringed, with its pairs numbered. With none, the main chain's trigger is what the pairs cannot bring. */
export function answerMarks(field: Field, { kind, main, attack }: WatchQuestion): Marks {
  const standing = (cells: Iterable<number>): number[] => [...cells].filter((cell) => field[cell] !== '.');
  if (attack) {
    const chain = resolveChain(withCells(field, attack.halves.flat()), TRAINING_RULES);
    return { ...numberedPairs(attack.halves), glow: standing(popOrder(chain).keys()) };
  }
  const { field: fired, added } = withTrigger(field, main);
  const chain = resolveChain(fired, TRAINING_RULES);
  return {
    ghosts: added,
    glow: standing(clearedCells(chain.links[0])),
    labels: kind === 'length' ? popOrder(chain) : undefined
  };
}
