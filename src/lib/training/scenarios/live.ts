// A scenario in real time. Only the pair in hand moves here. All else is read from the judge's timeline.
import { heightsOf } from '../../engine/field.ts';
import { forBoth } from '../../engine/seat.ts';
import { NEW_PAIR, tickFalling, type Falling } from '../../game/falling.ts';
import { IDLE_HANDS, readHands, type Hands } from '../../game/hands.ts';
import type { Handling, Input } from '../../game/input.ts';
import type { Match } from '../../game/match.ts';
import { endOf, matchAt } from '../../match/timeline.ts';
import { judge, judgeNext, type Play } from './judge.ts';
import type { Scenario } from './scenario.ts';

export interface Live {
  scenario: Scenario;
  play: Play;
  frame: number;
  handling: Handling;
  hands: Hands;
  /** The pair in hand, or the next as it will appear. */
  falling: Falling;
}

/** It may start within the lead-in, where inputs do nothing. */
export function startLive(scenario: Scenario, handling: Handling, frame: number = scenario.task.from): Live {
  return { scenario, play: judge(scenario, []), frame, handling, hands: IDLE_HANDS, falling: NEW_PAIR };
}

const isSteering = ({ play, frame }: Live): boolean => play.verdict === 'playing' && frame >= play.now;

/** One frame. The judge is asked as a pair locks, and after its verdict only the clock runs. */
export function tickLive(before: Live, input: Input): Live {
  const { scenario, play, handling } = before;
  const live = { ...before, frame: before.frame + 1, hands: readHands(before.hands, input, handling) };
  if (!isSteering(before)) return live;
  const { field } = endOf(play.timeline).sides[scenario.task.seat].player.position;
  const falling = tickFalling(live.falling, heightsOf(field), live.hands, handling);
  if (!falling.locked) return { ...live, falling };
  const { column, direction } = falling.pose;
  const move = { placement: { column, direction }, frame: live.frame, drop: falling.drop };
  return { ...live, play: judgeNext(scenario, play, move), falling: NEW_PAIR };
}

/** Both sides as they now stand, with the player's pair where they have steered it. */
export function liveMatch(live: Live): Match {
  const match = { ...matchAt(live.play.timeline, live.frame), frame: live.frame };
  if (!isSteering(live)) return match;
  const sides = forBoth((seat) => {
    const side = match.sides[seat];
    return seat === live.scenario.task.seat
      ? { ...side, player: { ...side.player, falling: live.falling } }
      : side;
  });
  return { ...match, sides };
}
