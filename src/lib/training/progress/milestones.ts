import * as v from 'valibot';
import { TimeSchema, attemptsIn, type Attempt, type Progress } from './progress.ts';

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
const DismissedSchema = v.object({
  kind: v.literal('dismissed'),
  at: TimeSchema,
  of: v.string(),
  item: v.string()
});

export type RungRecord = Omit<v.InferOutput<typeof RungSchema>, 'kind' | 'at' | 'length'>;
export type Build = Omit<v.InferOutput<typeof BuildSchema>, 'kind'>;

/** The log's records of one shape, oldest first. */
export function recordsIn<Entry extends { at: number }>(
  { attempts }: Progress,
  schema: v.GenericSchema<Entry>
): Entry[] {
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

/** The attempts that Replay and the schedule go by: those made since their item was last dismissed. */
export function rememberedIn(progress: Progress): Attempt[] {
  const dismissed = new Map(
    recordsIn(progress, DismissedSchema).map(({ of, item, at }) => [`${of} ${item}`, at])
  );
  return attemptsIn(progress).filter(({ kind, item, at }) => at > (dismissed.get(`${kind} ${item}`) ?? -1));
}

export function placedIn(progress: Progress): number | undefined {
  const lengths = recordsIn(progress, PlacedSchema).map(({ length }) => length);
  return lengths.length ? Math.max(...lengths) : undefined;
}
