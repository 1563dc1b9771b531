// The tasks that the Goal and Question sections cannot say.
import type { Seat } from '../../../engine/seat.ts';
import type { BuildTask, Objective, ScenarioTask } from '../../../study/task.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import {
  MAX_NOTE,
  MAX_QUEUE,
  MAX_TRAY,
  OBJECTIVE_FIGURES,
  OBJECTIVE_KINDS,
  PLACEMENTS,
  SHAPES,
  SKILLS,
  TASK_KINDS,
  entryOf
} from './codes.ts';

function writeObjective(out: BitWriter, objective: Objective): void {
  const figures: Record<string, unknown> = objective;
  out.oneOf(OBJECTIVE_KINDS, objective.kind, 4);
  for (const name of OBJECTIVE_FIGURES[objective.kind]) out.count(figures[name] as number, MAX_TRAY);
  if (objective.kind === 'hold' && out.flag(objective.shape)) out.oneOf(SHAPES, objective.shape!, 3);
}

function readObjective(input: BitReader): Objective {
  const kind = entryOf(OBJECTIVE_KINDS, input.bits(4));
  const figures = Object.fromEntries(OBJECTIVE_FIGURES[kind].map((name) => [name, input.count(MAX_TRAY)]));
  const shape = kind === 'hold' && input.flag() && { shape: entryOf(SHAPES, input.bits(3)) };
  return { kind, ...figures, ...shape } as Objective;
}

function writeScenario(
  out: BitWriter,
  { skill, seat, from, pairs, objective, solution }: ScenarioTask
): void {
  out.oneOf(SKILLS, skill, 5);
  out.bits(seat, 1);
  out.count(from);
  out.count(pairs, MAX_QUEUE);
  writeObjective(out, objective);
  out.count(solution.length, MAX_QUEUE);
  for (const { column, direction } of solution)
    out.bits(
      PLACEMENTS.findIndex((known) => known.column === column && known.direction === direction),
      5
    );
}

const readScenario = (input: BitReader): ScenarioTask => ({
  kind: 'scenario',
  skill: entryOf(SKILLS, input.bits(5)),
  seat: input.bits(1) as Seat,
  from: input.count(),
  pairs: input.count(MAX_QUEUE),
  objective: readObjective(input),
  solution: Array.from({ length: input.count(MAX_QUEUE) }, () => entryOf(PLACEMENTS, input.bits(5)))
});

function writeBuild(out: BitWriter, { pairs, aim }: BuildTask): void {
  out.count(pairs, MAX_QUEUE);
  out.flag('form' in aim);
  if ('form' in aim) out.text(aim.form, MAX_NOTE);
  else out.count(aim.links);
}

const readBuild = (input: BitReader): BuildTask => ({
  kind: 'build',
  pairs: input.count(MAX_QUEUE),
  aim: input.flag() ? { form: input.text(MAX_NOTE) } : { links: input.count() }
});

export function writeTask(out: BitWriter, task: BuildTask | ScenarioTask): void {
  out.oneOf(TASK_KINDS, task.kind, 4);
  if (task.kind === 'build') writeBuild(out, task);
  else writeScenario(out, task);
}

export const readTask = (input: BitReader): BuildTask | ScenarioTask =>
  entryOf(TASK_KINDS, input.bits(4)) === 'build' ? readBuild(input) : readScenario(input);
