import * as v from 'valibot';
import { TimeSchema } from './progress.ts';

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

export const MilestoneSchema = v.variant('kind', [RungSchema, BuildSchema, PlacedSchema, DismissedSchema]);

export type Milestone = v.InferOutput<typeof MilestoneSchema>;
export type RungRecord = Omit<v.InferOutput<typeof RungSchema>, 'kind' | 'at' | 'length'>;
export type Build = Omit<v.InferOutput<typeof BuildSchema>, 'kind'>;
