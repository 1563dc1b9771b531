// What follows a verdict: the chains run out, and the ojama lands.
import { SEATS } from '../../engine/seat.ts';
import { placementFrames } from '../../engine/timing.ts';
import { LANDING_FRAMES } from '../../game/player.ts';
import { waitingIn } from '../../game/tray.ts';
import { endOf, type Timeline } from '../../match/timeline.ts';
import type { Play } from './judge.ts';
import { plainPlacement } from './plain.ts';
import { replayedWith } from './playing-out.ts';
import type { Scenario } from './scenario.ts';

/** Three full drops choke any field. */
const MOST_DROPS = 3;

/** Ojama falls only after a pair, so a side that is due some places one plainly, as the chain that sends it ends. */
function withNextDrop(scenario: Scenario, timeline: Timeline): Timeline {
  const { sides, winner } = endOf(timeline);
  const seat = SEATS.find((one) => waitingIn(sides[one].tray) && sides[one].player.falling);
  if (seat === undefined || winner !== undefined) return timeline;
  const { player } = sides[seat];
  const placement = plainPlacement(player);
  const appeared = Math.max(timeline.waitingSince[seat], scenario.task.from);
  const sent = timeline.moves.findLast((move) => move.seat !== seat && move.turn.chain.ojama)?.ended ?? 0;
  const frame = Math.max(sent, appeared + placementFrames(player.position.field, placement)) - LANDING_FRAMES;
  return replayedWith(scenario, timeline, seat, Infinity, [{ placement, frame }]);
}

/** A play's timeline, carried on. By the instant `until`, all that matters has happened. */
export function aftermath(scenario: Scenario, play: Play): { timeline: Timeline; until: number } {
  let { timeline } = play;
  for (let drops = 0; drops < MOST_DROPS; drops++) timeline = withNextDrop(scenario, timeline);
  const { frame, winner } = endOf(timeline);
  const loud = timeline.moves.filter(({ turn }) => !turn.pair || turn.chain.links.length);
  return {
    timeline,
    until: winner === undefined ? Math.max(play.now, ...loud.map(({ ended }) => ended)) : frame
  };
}
