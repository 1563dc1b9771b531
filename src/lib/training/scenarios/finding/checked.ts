// What a proposal must pass to be set as a scenario.
import { isChoked } from '../../../engine/movement.ts';
import { placementFrames } from '../../../engine/timing.ts';
import { LANDING_FRAMES } from '../../../game/player.ts';
import { endOf } from '../../../match/timeline.ts';
import type { Kernel } from '../../../search/kernel/load-kernel.ts';
import { aftermath } from '../aftermath.ts';
import { cutScenario } from '../cut.ts';
import { judge, judgeNext } from '../judge.ts';
import { isSure } from '../luck.ts';
import { onlyDropping, plainBuilding } from '../plain.ts';
import { untimed, withTask, type Scenario } from '../scenario.ts';
import { solve } from '../solve.ts';
import { withOpponentWaiting, type GameMoment } from './moments.ts';
import type { Proposal } from './proposals.ts';

/** The frames beyond the best speed that a person is allowed for each pair. */
const LEEWAY = 15;
/** If random play wins more often than this, a win shows nothing. */
const MOST_LUCK = 0.2;

/** It can be won with the pairs in view, and building on regardless fails it. */
export function checkedScenario(moment: GameMoment, proposal: Proposal): Scenario | undefined {
  const { objective, solution } = proposal;
  const invitesReply = objective.kind === 'attack' || objective.kind === 'finish';
  const { chapter, timeline, seat, frame } = invitesReply ? withOpponentWaiting(moment) : moment;
  const scenario = cutScenario(chapter, timeline, seat, frame, { ...proposal, pairs: solution.length });
  const isSound =
    judge(scenario, []).checks.some(({ met }) => !met) &&
    [plainBuilding, onlyDropping].every(
      (play) => judge(scenario, untimed(play(scenario))).verdict === 'failed'
    ) &&
    isSure(scenario, solution);
  return isSound ? scenario : undefined;
}

/** Its solution still wins at a person's speed. */
export function hasLeeway(scenario: Scenario): boolean {
  const { seat, solution } = scenario.task;
  const played = solution.reduce(
    (play, placement) => {
      const { field } = endOf(play.timeline).sides[seat].player.position;
      const frame = play.now + LEEWAY + placementFrames(field, placement) - LANDING_FRAMES;
      return judgeNext(scenario, play, { placement, frame });
    },
    judge(scenario, [])
  );
  return played.verdict === 'solved';
}

/** An aim can be met with a chain that still leaves enough ojama to bury the player. */
export function isSurvived(scenario: Scenario): boolean {
  const { seat, solution } = scenario.task;
  const { timeline } = aftermath(scenario, judge(scenario, untimed(solution)));
  return !isChoked(endOf(timeline).sides[seat].player.position.field);
}

/** No way with fewer pairs is found; or, where it has only one, few placements win. */
export function isTight(kernel: Kernel, scenario: Scenario): boolean {
  const { pairs } = scenario.task;
  return pairs === 1
    ? solve(kernel, scenario).share <= MOST_LUCK
    : !solve(kernel, withTask(scenario, { pairs: pairs - 1 })).lines.length;
}
