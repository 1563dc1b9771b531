// What follows a verdict: the chains run out, and the ojama lands.
import { MAX_OJAMA_AT_ONCE, landOjama } from '../../engine/landing.ts';
import { pairMove } from '../../engine/move.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { playMove } from '../../engine/play.ts';
import { SEATS } from '../../engine/seat.ts';
import { placementFrames } from '../../engine/timing.ts';
import { dropOf, type Contestant } from '../../game/match.ts';
import { LANDING_FRAMES } from '../../game/player.ts';
import { waitingIn } from '../../game/tray.ts';
import { endOf, type Timeline } from '../../match/timeline.ts';
import type { Play } from './judge.ts';
import { plainPlacements } from './plain.ts';
import { replayedWith } from './playing-out.ts';
import type { Scenario } from './scenario.ts';
import { mainLinks } from './shapes.ts';

/** Three full drops choke any field. */
const MOST_DROPS = 3;

/** The plainest placement after which the drop does just what it would have done without it. */
function harmlessPlacement({ player, tray }: Contestant, seed: number): Placement {
  const { setup, position } = player;
  const placements = plainPlacements(player);
  const harmless = placements.find((placement) => {
    const { chain, after } = playMove(setup, position, pairMove(placement));
    const drop = dropOf(Math.min(waitingIn(tray), MAX_OJAMA_AT_ONCE), seed, after);
    const [without, withIt] = [position, after].map(({ field }) => landOjama(field, drop).field);
    const isAlike = isChoked(withIt) === isChoked(without) && mainLinks(withIt) === mainLinks(without);
    return !chain.links.length && !isChoked(after.field) && isAlike;
  });
  return harmless ?? placements[0];
}

/** Ojama falls only after a pair, so a side that is due some places one plainly, as the chain that sends it ends. */
function withNextDrop(scenario: Scenario, timeline: Timeline): Timeline {
  const { rules, sides, winner } = endOf(timeline);
  const seat = SEATS.find((one) => waitingIn(sides[one].tray) && sides[one].player.falling);
  if (seat === undefined || winner !== undefined) return timeline;
  const { player } = sides[seat];
  const placement = harmlessPlacement(sides[seat], rules.seed);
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
