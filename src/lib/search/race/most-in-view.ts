// An upper limit to an answer. Unlike the race's attacks, it counts every line, those with several pops too.
import { resolveChain } from '../../engine/chain.ts';
import type { Field } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Pair } from '../../engine/pair.ts';
import { ALL_CLEAR_POINTS } from '../../engine/scoring/scoring.ts';
import type { SideInView } from '../../game/situation.ts';
import { distinctPlacements } from '../coach/placements.ts';
import { FIELD_WORDS, loadField, loadPairs, moveOf, placementsIn, wordsAt } from '../kernel/codec.ts';
import { KERNEL_RULES } from '../kernel/limits.ts';
import type { Kernel } from '../kernel/load-kernel.ts';
import { headStart } from './attacks.ts';

/** `held` are the points that the next pop adds to its own. */
function mostPoints(kernel: Kernel, field: Field, [pair, ...later]: Pair[], held: number): number {
  if (!pair || isChoked(field)) return 0;
  if (!later.length) {
    loadField(kernel, field);
    loadPairs(kernel, [pair]);
    const answer = wordsAt(kernel, kernel.ANSWER.value);
    const moves = placementsIn(kernel.listMoves()).map(moveOf);
    return Math.max(0, ...moves.map((move) => kernel.playMove(move) && answer[FIELD_WORDS] + held));
  }
  const totals = distinctPlacements(field, pair).map((placement) => {
    const chain = resolveChain(landPair(field, pair, placement).field, KERNEL_RULES);
    if (!chain.links.length) return mostPoints(kernel, chain.field, later, held);
    return chain.score + held + mostPoints(kernel, chain.field, later, chain.allClear ? ALL_CLEAR_POINTS : 0);
  });
  return Math.max(0, ...totals);
}

/** The most ojama that a side can make with all its pairs in view, while none falls on it. */
export const mostInView = (kernel: Kernel, side: SideInView, rate: number): number =>
  Math.floor(mostPoints(kernel, side.field, side.pairs, headStart(side)) / rate);
