// A scenario on the match's own clock.
import { pairMove } from '../../engine/move.ts';
import { rateOf } from '../../engine/rules.ts';
import { forBoth, otherSeat, type Seat } from '../../engine/seat.ts';
import { placementFrames } from '../../engine/timing.ts';
import { totalOf } from '../../game/match.ts';
import { LANDING_FRAMES } from '../../game/player.ts';
import { waitingIn } from '../../game/tray.ts';
import { playScripts, type Cue } from '../../match/scripts.ts';
import { endOf, timelineOf, type TimedMove, type Timeline } from '../../match/timeline.ts';
import { ROOT, lineThrough } from '../../study/tree.ts';
import type { PlayerMove, Scenario } from './scenario.ts';

function cuesOf({ rules }: Scenario, seat: Seat, { placement, frame, drop, ojama }: PlayerMove): Cue[] {
  const node = { id: 0, parent: ROOT, note: '', ...(seat && { seat }) };
  const move = { ...pairMove(placement), ...(drop && { timed: { drop, rate: rateOf(rules) } }) };
  const placed = { node: { ...node, move, ...(frame !== undefined && { frame }) } };
  return ojama ? [placed, { node: { ...node, move: { kind: 'ojama', ojama } } }] : [placed];
}

/** A timeline again, with `moves` in place of all that one side did after an instant. */
export function replayedWith(
  scenario: Scenario,
  then: Timeline,
  mover: Seat,
  instant: number,
  moves: readonly PlayerMove[]
): Timeline {
  const scripts = forBoth((seat) => [
    ...then.moves
      .filter((move) => move.seat === seat && (seat !== mover || move.landed <= instant))
      .map((earlier) => ({ node: earlier.node, earlier })),
    ...(seat === mover ? moves.flatMap((move) => cuesOf(scenario, seat, move)) : [])
  ]);
  return playScripts(scenario, scripts, scenario.task.from);
}

/** The chain that the opponent has running as the player takes over. */
export const runningAgainst = (
  { task: { seat, from } }: Scenario,
  { moves }: Timeline
): TimedMove | undefined =>
  moves.find(
    (move) =>
      move.seat === otherSeat(seat) &&
      move.turn.chain.links.length &&
      move.landed <= from &&
      move.ended > from
  );

/** What happens if the player does nothing. */
export interface IdlePlay {
  timeline: Timeline;
  /** When the opponent's running chain ends. */
  deadline?: number;
  /** The ojama that is due to the player. */
  incoming: number;
}

const openings = new WeakMap<Scenario, IdlePlay>();

export function openingOf(scenario: Scenario): IdlePlay {
  if (!openings.has(scenario)) {
    const { seat, from } = scenario.task;
    const written = timelineOf(scenario, lineThrough(scenario.tree, ROOT));
    const timeline = replayedWith(scenario, written, seat, from, []);
    const deadline = runningAgainst(scenario, timeline)?.ended;
    openings.set(scenario, { timeline, deadline, incoming: sufferedAfter(timeline, seat, from) });
  }
  return openings.get(scenario)!;
}

/** The lead-in, the opponent's script and the player's moves. A pair that is in hand already starts from the top. */
export function playOut(scenario: Scenario, moves: readonly PlayerMove[]): Timeline {
  const { seat, from } = scenario.task;
  const { timeline } = openingOf(scenario);
  const { field } = endOf(timeline).sides[seat].player.position;
  const timed = moves.map((move, nth) =>
    nth || move.frame !== undefined || timeline.waitingSince[seat] >= from
      ? move
      : { ...move, frame: from + placementFrames(field, move.placement) - LANDING_FRAMES }
  );
  return replayedWith(scenario, timeline, seat, from, timed);
}

export const pairsAfter = ({ moves }: Timeline, seat: Seat, instant: number): TimedMove[] =>
  moves.filter((move) => move.seat === seat && move.turn.pair && move.landed > instant);

/** The ojama that leaves a side's tray for its field after one instant, and by another. */
export function takenAfter(
  timeline: Timeline,
  seat: Seat,
  instant: number,
  until: number = Infinity
): number {
  const side = endOf(timeline).sides[seat];
  return totalOf(side, 'taken', until - 1) - totalOf(side, 'taken', instant - 1);
}

/** The ojama that a side does not offset after an instant: what it takes, and what still waits in the end. */
export const sufferedAfter = (timeline: Timeline, seat: Seat, instant: number): number =>
  takenAfter(timeline, seat, instant) + waitingIn(endOf(timeline).sides[seat].tray);
