// The best that the opponent can do against a shot, with its next three pairs at best speed.
import { otherSeat } from '../../engine/seat.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { linksToCome } from '../../game/turn-scenes.ts';
import { waitingIn } from '../../game/tray.ts';
import { endOf, matchAt, type TimedMove, type Timeline } from '../../match/timeline.ts';
import { toChoke } from '../../search/race/drops.ts';
import { stepsTo, walkLines, type LineStep } from './lines.ts';
import { pairsAfter, replayedWith, sufferedAfter, takenAfter } from './playing-out.ts';
import type { PlayerMove, Scenario } from './scenario.ts';

export interface Replied {
  timeline: Timeline;
  /** The ojama that the opponent does not offset, and how much would fill its third column. */
  through: number;
  lethal: number;
}

function measured(timeline: Timeline, shot: TimedMove): Replied {
  const seat = otherSeat(shot.seat);
  const last = pairsAfter(timeline, seat, shot.landed).at(-1)?.landed ?? shot.landed;
  const { field } = matchAt(timeline, last).sides[seat].player.position;
  // A choke ends the round, even before the shot is over.
  const { player, tray } = endOf(timeline).sides[shot.seat];
  const unmade = linksToCome(player.scenes).reduce((sum, { ojama }) => sum + ojama, 0);
  return {
    timeline,
    through: sufferedAfter(timeline, seat, shot.landed) + Math.max(0, unmade - waitingIn(tray)),
    lethal: Math.max(1, takenAfter(timeline, seat, shot.landed, last) + toChoke(field))
  };
}

const movesTo = (last: LineStep, delay: number): PlayerMove[] =>
  stepsTo(last).map((step) => ({
    placement: step.placement,
    frame: step.landed + (step === last ? delay : 0)
  }));

/** The reply takes the place of the script. Against a `finish` it seeks the most room, and otherwise the least ojama. */
export function bestReply(scenario: Scenario, played: Timeline, shot: TimedMove): Replied {
  const seat = otherSeat(shot.seat);
  const seeksRoom = scenario.task.objective.kind === 'finish';
  const idle = replayedWith(scenario, played, seat, shot.landed, []);
  let best: { step: LineStep; harm: number } | undefined;
  walkLines(idle, seat, {
    pairs: VISIBLE_PAIRS,
    earliest: shot.landed + 1,
    mustPop: true,
    visit(step) {
      const room = toChoke(step.turn.after.field);
      if (!step.turn.chain.links.length || room <= 0) return 'deeper';
      const harm = step.waiting + (seeksRoom ? -room : step.taken);
      const isClean = !step.waiting && !step.taken;
      if (isClean || !best || harm < best.harm) best = { step, harm };
      return isClean ? 'stop' : 'deeper';
    }
  });
  // Links that pop on the same frame do not offset each other, which a reply avoids by landing a frame later.
  const replies = best ? [0, 1].map((delay) => movesTo(best!.step, delay)) : [];
  const harmOf = ({ through, lethal }: Replied): number => through - (seeksRoom ? lethal : 0);
  return [idle, ...replies.map((moves) => replayedWith(scenario, played, seat, shot.landed, moves))]
    .map((timeline) => measured(timeline, shot))
    .reduce((kept, other) => (harmOf(other) < harmOf(kept) ? other : kept));
}
