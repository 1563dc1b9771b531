// The instants of a match at which a scenario could begin, with the facts that decide which.
import { placementsOf } from '../../../engine/move.ts';
import type { Placement } from '../../../engine/pair.ts';
import { otherSeat, type Seat } from '../../../engine/seat.ts';
import { VISIBLE_PAIRS } from '../../../engine/supply.ts';
import { situationOf, turnedRound, type Situation } from '../../../game/situation.ts';
import { waitingIn } from '../../../game/tray.ts';
import { cursorOn, playAtOnce } from '../../../match/commands.ts';
import { decisionsOf, type Decision } from '../../../match/decisions.ts';
import { graft } from '../../../match/grafting.ts';
import { lineInView, timelineOf, type TimedMove, type Timeline } from '../../../match/timeline.ts';
import type { Kernel } from '../../../search/kernel/load-kernel.ts';
import { LEAST_ATTACK, trayDue } from '../../../search/race/drops.ts';
import { standingLinks } from '../../../search/race/exchange.ts';
import type { Chapter } from '../../../study/study.ts';
import type { MoveNode } from '../../../study/tree.ts';
import { pairsAfter } from '../playing-out.ts';

/** The player's pair has just appeared. */
export interface GameMoment {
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
  /** Each side's last attack. */
  ownShot?: TimedMove;
  theirShot?: TimedMove;
  /** What the match did with the pairs in view. */
  played: Placement[];
}

function momentOf(
  kernel: Kernel,
  chapter: Chapter,
  timeline: Timeline,
  { seat, frame, match }: Decision
): GameMoment {
  const situation = situationOf(match, seat);
  const { own, opponent } = situation;
  const shotOf = (one: Seat): TimedMove | undefined =>
    timeline.moves.findLast(
      (move) => move.seat === one && move.landed <= frame && move.turn.chain.ojama >= LEAST_ATTACK
    );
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
    ownShot: shotOf(seat),
    theirShot: shotOf(otherSeat(seat)),
    played: placementsOf(
      pairsAfter(timeline, seat, frame)
        .slice(0, VISIBLE_PAIRS)
        .map(({ node }) => node)
    )
  };
}

export function momentsOf(kernel: Kernel, chapter: Chapter, line: readonly MoveNode[]): GameMoment[] {
  const timeline = timelineOf(chapter, line);
  return decisionsOf(timeline).map((decision) => momentOf(kernel, chapter, timeline, decision));
}

/** With the opponent holding its pair from here on. Its reply to an attack is then made with the pairs that the player saw. */
export function withOpponentWaiting(moment: GameMoment): GameMoment {
  const nodes = moment.timeline.moves.filter(({ landed }) => landed <= moment.frame).map(({ node }) => node);
  const chapter = { ...moment.chapter, tree: graft([], nodes).tree };
  return { ...moment, chapter, timeline: timelineOf(chapter, chapter.tree) };
}

/** The next few moments that a side would have had, if the player had made these placements. */
export function momentsAfter(
  moment: GameMoment,
  placements: Placement[],
  seat: Seat,
  count: number
): GameMoment[] {
  const line = moment.timeline.moves.map(({ node }) => node);
  const { chapter, cursor } = playAtOnce(moment.seat, placements)(
    moment.chapter,
    cursorOn(line, -1, moment.frame)
  );
  if (!cursor) return [];
  const timeline = timelineOf(chapter, lineInView(chapter, cursor));
  return decisionsOf(timeline)
    .filter((next) => next.seat === seat && next.frame > cursor.frame!)
    .slice(0, count)
    .map((next) => momentOf(moment.kernel, chapter, timeline, next));
}
