// The moves of a line that a review can judge.
import { findGroups } from '../engine/groups.ts';
import { placementIn } from '../engine/move.ts';
import { isLegal } from '../engine/movement.ts';
import { TSU_RULES } from '../engine/rules.ts';
import { forBoth, otherSeat } from '../engine/seat.ts';
import { placementFrames } from '../engine/timing.ts';
import type { MadeMove } from '../game/made-move.ts';
import { LANDING_FRAMES } from '../game/player.ts';
import { FRAMES_PER_SECOND } from '../game/scenes.ts';
import { situationOf } from '../game/situation.ts';
import type { MoveNode } from '../study/tree.ts';
import { decisionsOf } from './decisions.ts';
import { matchAt, type TimedMove, type Timeline } from './timeline.ts';

/** A side's pace is the median of this many of its latest moves. */
const PACE_MOVES = 9;
const LONGEST_LAG = 10 * FRAMES_PER_SECOND;

function lagOf(pairs: TimedMove[], instant: number): number {
  const lags = pairs
    .filter(({ landed }) => landed <= instant)
    .slice(-PACE_MOVES)
    .map(
      (move) =>
        move.landed + LANDING_FRAMES - move.appeared - placementFrames(move.before, placementIn(move.node))
    )
    .sort((a, b) => a - b);
  return Math.max(0, Math.min(LONGEST_LAG, lags[lags.length >> 1] ?? 0));
}

/** It could not have been played so, or an edit had to put its field right before the next pair. */
function isUnsound({ moves }: Timeline, move: TimedMove): boolean {
  const next = moves
    .slice(moves.indexOf(move) + 1)
    .find(({ seat, node }) => seat === move.seat && node.move.kind !== 'ojama');
  return (
    next?.node.move.kind === 'edit' ||
    !isLegal(move.before, placementIn(move.node)) ||
    findGroups(move.before, TSU_RULES.popSize).length > 0
  );
}

/** In the order in which their pairs appeared. Nothing in one depends on what came after it landed. */
export function madeMovesOf(timeline: Timeline, isDoubtful?: (node: MoveNode) => boolean): MadeMove[] {
  const pairs = forBoth((seat) => timeline.moves.filter((move) => move.seat === seat && move.turn.pair));
  return decisionsOf(timeline).flatMap(({ seat, frame, match, played }): MadeMove[] => {
    if (!played || isDoubtful?.(played.node) || isUnsound(timeline, played)) return [];
    const [own, theirs] = [pairs[seat], pairs[otherSeat(seat)]];
    const isSurprised = theirs.some(
      ({ landed, turn }) => turn.chain.links.length && landed > frame && landed < played.landed
    );
    return [
      {
        seat,
        number: own.indexOf(played) + 1,
        frame,
        situation: situationOf(match, seat),
        ...(isSurprised && { later: situationOf(matchAt(timeline, played.landed - 1), seat) }),
        lags: [lagOf(own, frame), lagOf(theirs, frame)],
        placement: placementIn(played.node)
      }
    ];
  });
}
