// The instants of a match at which a scenario could begin, with the facts that decide which.
import { placementsOf } from '../../../engine/move.ts';
import type { Placement } from '../../../engine/pair.ts';
import { otherSeat, type Seat } from '../../../engine/seat.ts';
import { VISIBLE_PAIRS } from '../../../engine/supply.ts';
import { situationOf, turnedRound, type Situation } from '../../../game/situation.ts';
import { waitingIn } from '../../../game/tray.ts';
import { decisionsOf } from '../../../match/decisions.ts';
import { timelineOf, type TimedMove, type Timeline } from '../../../match/timeline.ts';
import type { Kernel } from '../../../search/kernel/load-kernel.ts';
import { LEAST_ATTACK, trayDue } from '../../../search/race/drops.ts';
import { standingLinks } from '../../../search/race/exchange.ts';
import type { Chapter } from '../../../study/study.ts';
import type { MoveNode } from '../../../study/tree.ts';
import { pairsAfter } from '../playing-out.ts';

/** The player's pair has just appeared. */
export interface Moment {
  kernel: Kernel;
  chapter: Chapter;
  timeline: Timeline;
  seat: Seat;
  frame: number;
  situation: Situation;
  /** The chain that the player's field holds, and the opponent's. */
  links: number;
  theirLinks: number;
  /** The ojama that is due to the player. */
  incoming: number;
  /** No chain is running, and no ojama is due to either side. */
  isCalm: boolean;
  /** The player's last move of any kind, and each side's last attack. */
  last?: TimedMove;
  ownShot?: TimedMove;
  theirShot?: TimedMove;
  /** What the match did with the pairs in view. */
  played: Placement[];
}

export function momentsOf(kernel: Kernel, chapter: Chapter, line: readonly MoveNode[]): Moment[] {
  const timeline = timelineOf(chapter, line);
  return decisionsOf(timeline).map(({ seat, frame, match }) => {
    const situation = situationOf(match, seat);
    const { own, opponent } = situation;
    const movesOf = (one: Seat): TimedMove[] =>
      timeline.moves.filter((move) => move.seat === one && move.landed <= frame);
    const shotOf = (one: Seat): TimedMove | undefined =>
      movesOf(one).findLast(({ turn }) => turn.chain.ojama >= LEAST_ATTACK);
    const incoming = waitingIn(trayDue(situation));
    return {
      kernel,
      chapter,
      timeline,
      seat,
      frame,
      situation,
      links: standingLinks(kernel, own.field),
      theirLinks: standingLinks(kernel, opponent.field),
      incoming,
      isCalm: !incoming && !opponent.running && !waitingIn(trayDue(turnedRound(situation))),
      last: movesOf(seat).at(-1),
      ownShot: shotOf(seat),
      theirShot: shotOf(otherSeat(seat)),
      played: placementsOf(
        pairsAfter(timeline, seat, frame)
          .slice(0, VISIBLE_PAIRS)
          .map(({ node }) => node)
      )
    };
  });
}
