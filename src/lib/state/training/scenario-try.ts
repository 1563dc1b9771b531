import * as v from 'valibot';
import { PlacementsSchema } from './kept-try.ts';

/** What a reload keeps of a scenario that is being played. */
const ScenarioTrySchema = v.object({
  version: v.literal(1),
  moves: v.array(
    v.object({
      placement: PlacementsSchema.item,
      frame: v.optional(v.number()),
      drop: v.optional(v.number())
    })
  ),
  inRealTime: v.boolean(),
  seconds: v.number(),
  /** The verdicts that have counted: each at most once, and no miss after a win. */
  counted: v.array(v.picklist(['miss', 'win', 'liveWin']))
});
export type ScenarioTry = v.InferOutput<typeof ScenarioTrySchema>;

export const isScenarioTry = (stored: unknown): stored is ScenarioTry => v.is(ScenarioTrySchema, stored);
