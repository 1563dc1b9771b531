import type { Skill, Objective } from '../../../study/task.ts';
import { cutScenario } from '../../scenarios/cut.ts';
import type { Scenario } from '../../scenarios/scenario.ts';
import type { Words } from '../lessons/lesson.ts';
import { pairAt, type SkillClip } from './clip.ts';
import type { Demo } from './demo.ts';

/** The player makes the moves that a clip has just shown. */
export interface Rehearsal {
  kind: 'task';
  scenario: Scenario;
  says: Words;
}

export type SkillSteps = (SkillClip | Rehearsal)[];

/** Hands the player's side of a demo over, from its pair `first` to the one before `end`. */
export function rehearse(
  demo: Demo,
  [first, end]: [first: number, end: number],
  skill: Skill,
  objective: Objective,
  ...says: Words
): Rehearsal {
  const solution = demo.timeline.moves
    .flatMap(({ seat, turn: { move } }) => (seat === 0 && move.kind === 'pair' ? move.placement : []))
    .slice(first, end);
  const task = { skill, objective, pairs: solution.length, solution };
  return {
    kind: 'task',
    scenario: cutScenario(demo.chapter, demo.timeline, 0, pairAt(demo, first), task),
    says
  };
}
