import * as v from 'valibot';
import { TimeSchema, type Progress } from './progress.ts';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Where a player stands on one rung after a game. `stage` counts from 0, the most help. */
const RungSchema = v.object({
  kind: v.literal('rung'),
  at: TimeSchema,
  length: Count,
  stage: Count,
  wins: Count,
  losses: Count,
  passed: v.boolean()
});
/** A chain built from an empty field. */
const BuildSchema = v.object({
  kind: v.literal('build'),
  at: TimeSchema,
  links: Count,
  splits: Count,
  moves: Count,
  aided: v.boolean()
});
const PlacedSchema = v.object({ kind: v.literal('placed'), at: TimeSchema, length: Count });

export type RungRecord = Omit<v.InferOutput<typeof RungSchema>, 'kind' | 'at' | 'length'>;
export type Build = Omit<v.InferOutput<typeof BuildSchema>, 'kind'>;

/** The log's records of one shape, oldest first. */
export function recordsIn<Shape extends { at: number }>(
  { attempts }: Progress,
  schema: v.GenericSchema<Shape>
): Shape[] {
  return attempts.filter((record) => v.is(schema, record)).sort((a, b) => a.at - b.at);
}

/** The latest record of each rung counts, but a rung passed in any copy of the log stays passed. */
export function rungsIn(progress: Progress): Partial<Record<number, RungRecord>> {
  const rungs: Partial<Record<number, RungRecord>> = {};
  for (const { length, stage, wins, losses, passed } of recordsIn(progress, RungSchema))
    rungs[length] = { stage, wins, losses, passed: passed || Boolean(rungs[length]?.passed) };
  return rungs;
}

export const buildsIn = (progress: Progress): Build[] => recordsIn(progress, BuildSchema);

export function placedIn(progress: Progress): number | undefined {
  const lengths = recordsIn(progress, PlacedSchema).map(({ length }) => length);
  return lengths.length ? Math.max(...lengths) : undefined;
}
