// The instants of a line at which a side has a pair to place.
import { SEATS, type Seat } from '../engine/seat.ts';
import type { Match } from '../game/match.ts';
import { endOf, matchAt, type TimedMove, type Timeline } from './timeline.ts';

export interface Decision {
  seat: Seat;
  /** When the pair appears, and the match at that instant. */
  frame: number;
  match: Match;
  /** What the line does with the pair, unless it ends first. */
  played?: TimedMove;
}

/** In the order in which the pairs appear. */
export function decisionsOf(timeline: Timeline): Decision[] {
  const made = timeline.moves
    .filter(({ turn }) => turn.pair)
    .map((played) => ({ seat: played.seat, frame: played.appeared, played }));
  const held = SEATS.filter((seat) => endOf(timeline).sides[seat].player.falling).map((seat) => ({
    seat,
    frame: timeline.waitingSince[seat]
  }));
  return [...made, ...held]
    .sort((a, b) => a.frame - b.frame || a.seat - b.seat)
    .map((decision) => ({ ...decision, match: matchAt(timeline, decision.frame) }))
    .filter(({ match }) => match.winner === undefined);
}
