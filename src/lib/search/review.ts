import type { Field } from '../engine/field.ts';
import { isChoked, legalPlacements } from '../engine/movement.ts';
import { placementIndex, type Pair, type Placement } from '../engine/pair.ts';
import { hints, type Hint } from './hint.ts';
import { sharedKernel } from './load-kernel.ts';
import { pause } from './slices.ts';
import type { SuggestOptions } from './suggest.ts';
import { linksKept, outcomesOf } from './trigger-map.ts';

const MOST_SLIPS = 5;
/** Covering a trigger is how a chain is extended, so a move has this many more to show its point. */
const MOVES_OF_GRACE = 2;

export interface PlayedMove {
  field: Field;
  /** The pair that was placed, and those that were in view. */
  pairs: Pair[];
  placement: Placement;
  /** The field once its chain was over. */
  left: Field;
}

export interface Slip {
  /** An index into the moves. */
  move: number;
  /** The longest chain held after the move played, and after the coach's. */
  played: number;
  better: number;
  choked: boolean;
  hint: Hint;
}

export interface Review {
  /** After each move: the links that it fired, and the longest chain then available. */
  points: { fired: number; available: number }[];
  /** The greatest loss first. */
  slips: Slip[];
}

export async function review(moves: readonly PlayedMove[], options: SuggestOptions): Promise<Review> {
  const kernel = await sharedKernel();
  const choices = moves.map(({ field, pairs }) => outcomesOf(kernel, field, pairs[0]));
  const kept = (move: number, placement: Placement): number =>
    linksKept(choices[move][placementIndex(placement)]);
  const outcomes = moves.map(({ placement }, move) => choices[move][placementIndex(placement)]);

  // The most that any placement could have kept bounds the loss, so most moves need no search.
  const suspects = [];
  for (const [index, move] of moves.entries()) {
    if (index % 8 === 0) await pause(options, (0.1 * index) / moves.length);
    const choked = isChoked(move.left);
    const regained = choked
      ? -1
      : Math.max(1, ...outcomes.slice(index, index + 1 + MOVES_OF_GRACE).map(linksKept));
    const legal = legalPlacements(move.field);
    const bound = Math.max(0, ...legal.map((placement) => kept(index, placement))) - regained;
    if (bound > 0 && legal.length) suspects.push({ index, choked, regained, bound });
  }
  suspects.sort((a, b) => b.bound - a.bound);

  const found: { slip: Slip; loss: number }[] = [];
  for (const [done, { index, choked, regained, bound }] of suspects.entries()) {
    if (bound <= (found[MOST_SLIPS - 1]?.loss ?? 0)) break;
    await pause(options, 0.1 + (0.9 * done) / suspects.length);
    const move = moves[index];
    // The first choice may itself cover the chain for a move, which would teach nothing here.
    const hint = (await hints(move.field, move.pairs, { ...options, onProgress: undefined })).find(
      ({ placement, reason }) => reason.kind !== 'chokes' && kept(index, placement) > regained
    );
    if (!hint) continue;
    const better = kept(index, hint.placement);

    found.push({
      slip: { move: index, played: linksKept(outcomes[index]), better, choked, hint },
      loss: better - regained
    });
    found.sort((a, b) => b.loss - a.loss || a.slip.move - b.slip.move);
  }
  return {
    points: outcomes.map(({ fired, best }) => ({ fired, available: best?.links ?? 0 })),
    slips: found.slice(0, MOST_SLIPS).map(({ slip }) => slip)
  };
}
