// A slip from a match's review, set as a scenario.
import type { Placement } from '../../../engine/pair.ts';
import type { Seat } from '../../../engine/seat.ts';
import { sharedKernel } from '../../../search/kernel/load-kernel.ts';
import { pause, type SearchOptions } from '../../../search/kernel/slices.ts';
import { attackBy } from '../../../search/race/attacks.ts';
import { BEARABLE } from '../../../search/race/drops.ts';
import type { Chapter } from '../../../study/study.ts';
import type { Skill } from '../../../study/task.ts';
import type { MoveNode } from '../../../study/tree.ts';
import { judge } from '../judge.ts';
import { untimed, type Scenario } from '../scenario.ts';
import { checkedScenario } from './checked.ts';
import { momentsOf, type GameMoment } from './moments.ts';
import { proposalBy, type Proposal } from './proposals.ts';
import { RECIPES, attackOf } from './recipes.ts';

export interface SlipQuestion {
  chapter: Chapter;
  line: readonly MoveNode[];
  /** Whose pair it was, and when it appeared. */
  seat: Seat;
  frame: number;
  /** The line that the review prefers. */
  better: Placement[];
}

/** The most telling first. No slip lies in a shape that was not built. */
const SKILLS_OF_SLIPS: readonly Skill[] = [
  'finish',
  'all-clear',
  'answer',
  'second-chain',
  'extend',
  'harass',
  'dig'
];

function* proposalsFor(moment: GameMoment, solution: Placement[]): Generator<Proposal | undefined> {
  for (const skill of SKILLS_OF_SLIPS)
    if (RECIPES[skill].suits(moment)) yield proposalBy(moment, skill, solution);
  // An attack may be too large for a sub chain, and then the answer that was missed is the main chain.
  if (moment.incoming > BEARABLE)
    yield { skill: 'answer', objective: { kind: 'answer', left: BEARABLE, links: 0 }, solution };
  // Likewise, a win or an attack that was missed may have taken the main chain.
  const shot = moment.isCalm && attackBy(moment.situation, solution);
  if (!shot) return;
  yield { skill: 'finish', objective: { kind: 'finish', longest: shot.links }, solution };
  const objective = attackOf(moment, shot, 0);
  yield objective && { skill: 'harass', objective, solution };
}

/** Its solution is the review's better line, and the moves that were made fail it. Many slips set no such objective. */
export async function scenarioOfSlip(
  { chapter, line, seat, frame, better }: SlipQuestion,
  { signal }: SearchOptions = {}
): Promise<Scenario | undefined> {
  const moment = momentsOf(await sharedKernel(), chapter, line).find(
    (one) => one.seat === seat && one.frame === frame
  );
  if (!moment) return undefined;
  for (const proposal of proposalsFor(moment, better)) {
    await pause({ signal }, 0);
    const scenario = proposal && checkedScenario(moment, proposal);
    if (scenario && judge(scenario, untimed(moment.played)).verdict !== 'solved') return scenario;
  }
}
