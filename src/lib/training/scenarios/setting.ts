// A scenario that an author sets from a match, with an objective of their own.
import { placementsOf } from '../../engine/move.ts';
import type { Placement } from '../../engine/pair.ts';
import type { Seat } from '../../engine/seat.ts';
import { VISIBLE_PAIRS } from '../../engine/supply.ts';
import { matchAt, pairInHand, type Timeline } from '../../match/timeline.ts';
import { BEARABLE } from '../../search/race/drops.ts';
import type { Chapter } from '../../study/study.ts';
import type { Objective, ScenarioTask, Skill } from '../../study/task.ts';
import { ROOT, lineThrough } from '../../study/tree.ts';
import { cutScenario } from './cut.ts';
import { openingOf, pairsAfter } from './playing-out.ts';
import { withTask, type Scenario } from './scenario.ts';
import { mainLinks } from './shapes.ts';

/** An objective's kind, or the shape that it asks for. */
export const AIMS = ['answer', 'hold', 'secondTurn', 'double', 'attack', 'fire', 'finish'] as const;
export type ScenarioAim = (typeof AIMS)[number];

export const aimOf = (objective: Objective): ScenarioAim =>
  (objective.kind === 'hold' && objective.shape) || objective.kind;

/** An aim with figures to start from, which go by the chain that the player holds. */
export function aimedAt(scenario: Scenario, aim: ScenarioAim): Scenario {
  const { seat, from } = scenario.task;
  const { field } = matchAt(openingOf(scenario).timeline, from).sides[seat].player.position;
  const links = Math.max(2, mainLinks(field));
  const aims: Record<ScenarioAim, [Skill, Objective]> = {
    answer: ['answer', { kind: 'answer', left: BEARABLE, links: 0 }],
    hold: ['dig', { kind: 'hold', links }],
    secondTurn: ['second-turn', { kind: 'hold', links, shape: 'secondTurn' }],
    double: ['sub-chain', { kind: 'hold', links, shape: 'double' }],
    attack: ['harass', { kind: 'attack', ojama: BEARABLE + 1, links: 0 }],
    fire: ['extend', { kind: 'fire', links, ojama: 0 }],
    finish: ['finish', { kind: 'finish', longest: links }]
  };
  const [skill, objective] = aims[aim];
  return withTask(scenario, { skill, objective });
}

/** The instant itself, or when the side's next pair appears if it holds none then. */
export function takeOverAt(timeline: Timeline, seat: Seat, instant: number): number | undefined {
  const inHand = pairInHand(timeline, seat, instant);
  const from = inHand && Math.max(instant, inHand.appeared);
  return from !== undefined && matchAt(timeline, from).winner === undefined ? from : undefined;
}

/** What a line does with a side's next pairs. */
export const playedFrom = (
  timeline: Timeline,
  { seat, from, pairs }: Pick<ScenarioTask, 'seat' | 'from' | 'pairs'>
): Placement[] => placementsOf(pairsAfter(timeline, seat, from).map(({ node }) => node)).slice(0, pairs);

/**
 * The match's own chapter serves if the scenario needs all of its main line. Otherwise the moment is cut out, since what the
 * opponent fires later would count against the player, who cannot see it coming.
 */
export function scenarioFrom(
  chapter: Chapter,
  timeline: Timeline,
  seat: Seat,
  from: number
): { scenario: Scenario; isCut: boolean } {
  const pairs = VISIBLE_PAIRS;
  const cut = cutScenario(chapter, timeline, seat, from, {
    skill: 'dig',
    objective: { kind: 'hold', links: 0 },
    pairs,
    solution: playedFrom(timeline, { seat, from, pairs })
  });
  const main = lineThrough(chapter.tree, ROOT);
  const needed = timeline.moves.filter((move) => move.seat !== seat || move.landed <= from);
  const isCut = timeline.moves.at(-1)?.node !== main.at(-1) || needed.length !== cut.tree.length;
  const set = isCut ? cut : { ...chapter, task: { ...cut.task, seat, from } };
  return { scenario: aimedAt(set, openingOf(set).incoming > BEARABLE ? 'answer' : 'fire'), isCut };
}
