// What a chapter asks its reader to do.
import type { Seat } from '../../../engine/seat.ts';
import type { Objective, Task } from '../../../study/task.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import {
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

export function writeTask(
  out: BitWriter,
  { kind, skill, seat, from, pairs, objective, solution }: Task
): void {
  out.oneOf(TASK_KINDS, kind, 4);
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

export const readTask = (input: BitReader): Task => ({
  kind: entryOf(TASK_KINDS, input.bits(4)),
  skill: entryOf(SKILLS, input.bits(5)),
  seat: input.bits(1) as Seat,
  from: input.count(),
  pairs: input.count(MAX_QUEUE),
  objective: readObjective(input),
  solution: Array.from({ length: input.count(MAX_QUEUE) }, () => entryOf(PLACEMENTS, input.bits(5)))
});
