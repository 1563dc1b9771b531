import * as v from 'valibot';
import { SEED_COUNT } from '$lib/engine/sequence.ts';
import { SettingsSchema } from './settings-schema.ts';
import type { StoredFormat } from './web-storage.svelte.ts';

/**
 * A match that outlives a reload: what it started from, and each round's recorded inputs. The versions differ
 * only in the timing of links and splits, and a match keeps its version to the end.
 */
const MatchSchema = v.object({
  version: v.picklist([1, 2]),
  settings: v.pick(SettingsSchema, [
    'opponent',
    'firstTo',
    'matchColours',
    'startRate',
    'marginStart',
    'repeatDelay',
    'repeatEvery',
    'onePressQuickTurn'
  ]),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEED_COUNT - 1)),
  seedChosen: v.boolean(),
  recordings: v.pipe(v.array(v.string()), v.minLength(1)),
  ended: v.boolean()
});

export type MatchRecord = v.InferOutput<typeof MatchSchema>;

export function parseMatch(stored: unknown): MatchRecord | undefined {
  const parsed = v.safeParse(MatchSchema, stored);
  return parsed.success ? parsed.output : undefined;
}

/** `null` is stored while there is no match. */
export const MATCH_FORMAT: StoredFormat = {
  version: 2,
  isReadable: (stored) => v.is(v.nullable(MatchSchema), stored)
};
