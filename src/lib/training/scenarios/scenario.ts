// A match in which the player takes over one side, with a few pairs to meet an objective.
import type { Placement } from '../../engine/pair.ts';
import { graft } from '../../match/grafting.ts';
import type { Timeline } from '../../match/timeline.ts';
import { isMatch, type Chapter } from '../../study/study.ts';
import type { ScenarioTask } from '../../study/task.ts';

export type Scenario = Chapter & { task: ScenarioTask };

/** With no `frame` it is made at best speed. In real time, `frame` is when it landed and `drop` its rows of soft drop. */
export interface PlayerMove {
  placement: Placement;
  frame?: number;
  drop?: number;
  /** How the ojama falls that follows it, where that is not left to chance. */
  ojama?: number[];
}

export const isScenario = (chapter: Chapter): chapter is Scenario =>
  chapter.task?.kind === 'scenario' && isMatch(chapter);

export const withTask = (scenario: Scenario, parts: Partial<ScenarioTask>): Scenario => ({
  ...scenario,
  task: { ...scenario.task, ...parts }
});

export const untimed = (placements: readonly Placement[]): PlayerMove[] =>
  placements.map((placement) => ({ placement }));

/** A plain match whose only line is one play of a scenario. */
export function chapterOfPlay(scenario: Scenario, { moves }: Timeline): Chapter {
  const nodes = moves.map(({ node }) => node);
  const chapter: Chapter = { ...scenario, tree: graft([], nodes).tree };
  delete chapter.task;
  return chapter;
}
