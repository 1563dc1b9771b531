// One line of a two-sided chapter on its clock. An instant is a count of frames from the start, as `Match.frame` is.
import type { Field } from '../engine/field.ts';
import type { Turn } from '../engine/play.ts';
import { forBoth, type Both, type Seat } from '../engine/seat.ts';
import { skipFrames, type Match } from '../game/match.ts';
import type { Chapter } from '../study/study.ts';
import { lineThrough, seatOf, type MoveNode } from '../study/tree.ts';
import type { Cursor } from '../study/view.ts';
import { playScripts } from './scripts.ts';

/** A move as it was played out. */
export interface TimedMove {
  node: MoveNode;
  seat: Seat;
  /** When its pair appeared. Ojama and edits begin as they land. */
  appeared: number;
  landed: number;
  /** When its split, chain or fall is over. */
  ended: number;
  before: Field;
  turn: Turn;
  /** It is ojama that no tray held, such as an author drops by hand. */
  given: boolean;
}

export interface Timeline {
  /** In the order of time. Those that would come after a choke are left out. */
  moves: readonly TimedMove[];
  /** The match at each instant at which anything but the clock changed. The last is its end. */
  changes: readonly Match[];
  /** When the pair that a side is left holding appeared. */
  waitingSince: Both<number>;
}

export const lineInView = ({ tree }: Chapter, { tip, node }: Cursor): MoveNode[] =>
  lineThrough(tree, tip ?? node);

/** Plays a line as it is written: ojama falls where the line says so, and nowhere else. */
export const timelineOf = (chapter: Chapter, line: readonly MoveNode[]): Timeline =>
  playScripts(
    chapter,
    forBoth((seat) => line.filter((node) => seatOf(node) === seat).map((node) => ({ node })))
  );

export const endOf = ({ changes }: Timeline): Match => changes.at(-1)!;

/** Both fields, trays and scores at an instant. A pair in the air is where it appeared. */
export function matchAt(timeline: Timeline, instant: number): Match {
  const frame = Math.min(instant, endOf(timeline).frame);
  const last = timeline.changes.findLast((match) => match.frame <= frame)!;
  return skipFrames(last, frame - last.frame);
}

/** The last move that has landed by an instant. */
export const moveAt = ({ moves }: Timeline, instant: number): TimedMove | undefined =>
  moves.findLast(({ landed }) => landed <= instant);

/** The pair that a side holds at an instant, or gets next: when it appears, and what the line does with it. */
export function pairInHand(
  timeline: Timeline,
  seat: Seat,
  instant: number
): { appeared: number; played?: TimedMove } | undefined {
  const played = timeline.moves.find((move) => move.seat === seat && move.turn.pair && move.landed > instant);
  if (played) return { appeared: played.appeared, played };
  return endOf(timeline).sides[seat].player.falling ? { appeared: timeline.waitingSince[seat] } : undefined;
}
