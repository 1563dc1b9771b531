// The lines of one side's pairs in view, while the other side pops nothing more. There are thousands, so they are walked
// without the match's clock. A line that is chosen here is then played out on it.
import { MAX_OJAMA_AT_ONCE } from '../../engine/landing.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { foresee, pairDue, playMove, type Position, type Turn } from '../../engine/play.ts';
import type { Seat } from '../../engine/seat.ts';
import { placementFrames } from '../../engine/timing.ts';
import { dropOf, matchRate } from '../../game/match.ts';
import { LANDING_FRAMES } from '../../game/player.ts';
import { framesOfScenes, turnScenes } from '../../game/turn-scenes.ts';
import { waitingIn } from '../../game/tray.ts';
import { endOf, matchAt, type Timeline } from '../../match/timeline.ts';
import { distinctPlacements } from '../../search/coach/placements.ts';

/** One pair of a line, and what the line has come to with it. */
export interface LineStep {
  before?: LineStep;
  placement: Placement;
  landed: number;
  turn: Turn;
  /** The ojama that fell before it, and what is neither offset nor fallen once its chain is over. */
  taken: number;
  waiting: number;
  /** How often random play comes here. */
  chance: number;
  /** The side as its next pair appears, after any drop. */
  next: () => Stand;
}

interface Stand {
  position: Position;
  appears: number;
  made: number;
  taken: number;
}

export interface Walk {
  pairs: number;
  /** No pair lands before this instant. */
  earliest: number;
  /** When the first pair starts on its way, where that is later than it appeared. */
  begins?: number;
  /** Whether a line that ends without a pop is of no interest. */
  mustPop: boolean;
  /** Says whether to go on from a step. */
  visit: (step: LineStep) => 'deeper' | 'enough' | 'stop';
}

export const stepsTo = (step: LineStep): LineStep[] => [...(step.before ? stepsTo(step.before) : []), step];

const framesOf = (turn: Turn, rest: number): number => framesOfScenes(turnScenes(turn, rest));

/** From the pair that a side is left holding at the end of a timeline. */
export function walkLines(timeline: Timeline, seat: Seat, walk: Walk): void {
  const { rules, sides } = endOf(timeline);
  const { setup, position, falling } = sides[seat].player;
  const appears = Math.max(timeline.waitingSince[seat], walk.begins ?? 0);
  const due = waitingIn(sides[seat].tray);
  const trayAt = (instant: number): number => matchAt(timeline, instant).sides[seat].tray.final;
  const first = Math.max(appears, walk.earliest - 1);
  // Each instant from which more of the tray can fall.
  const finals = [first, ...timeline.changes.map(({ frame }) => frame).filter((frame) => frame > first)].map(
    (frame) => ({ frame, final: trayAt(frame) })
  );

  function afterDrop({ made, taken }: Stand, turn: Turn, landed: number): Stand {
    const ended = landed + framesOf(turn, LANDING_FRAMES);
    const stand = { position: turn.after, appears: ended, made: made + turn.chain.ojama, taken };
    const { final } = finals.findLast(({ frame }) => frame <= ended)!;
    const count = Math.min(MAX_OJAMA_AT_ONCE, final - stand.made - taken);
    if (count <= 0) return stand;
    const drop = playMove(setup, turn.after, dropOf(count, rules.seed, turn.after));
    const fall = Math.max(1, framesOf(drop, 0));
    return { ...stand, position: drop.after, appears: ended + fall, taken: taken + count };
  }

  /** Shorter lines come first among those with one beginning. Gives false once the walk is stopped. */
  function walkFrom(stand: Stand, left: number, before?: LineStep): boolean {
    const { field } = stand.position;
    const pair = pairDue(setup, stand.position);
    if (!pair || isChoked(field)) return true;
    const placements = distinctPlacements(field, pair);
    const deeper: LineStep[] = [];
    for (const placement of placements) {
      if (left === 1 && walk.mustPop && !foresee(field, pair, placement, setup.rules).glow.length) continue;
      const soonest = stand.appears + placementFrames(field, placement) - LANDING_FRAMES;
      const landed = Math.max(walk.earliest, soonest);
      const timed = { drop: 0, rate: matchRate({ rules, frame: landed - 1 }) };
      const turn = playMove(setup, stand.position, { kind: 'pair', placement, timed });
      const step: LineStep = {
        before,
        placement,
        landed,
        turn,
        taken: stand.taken,
        waiting: Math.max(0, due - stand.made - stand.taken - turn.chain.ojama),
        chance: (before?.chance ?? 1) / placements.length,
        next: () => afterDrop(stand, turn, landed)
      };
      const wish = walk.visit(step);
      if (wish === 'stop') return false;
      if (wish === 'deeper' && left > 1) deeper.push(step);
    }
    return deeper.every((step) => walkFrom(step.next(), left - 1, step));
  }

  if (falling) walkFrom({ position, appears, made: 0, taken: 0 }, walk.pairs);
}
