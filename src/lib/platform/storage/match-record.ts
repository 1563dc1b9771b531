import * as v from 'valibot';
import { SEATS } from '$lib/engine/seat.ts';
import { SEED_COUNT } from '$lib/engine/sequence.ts';
import { restoreStudy } from '$lib/formats/own/stored.ts';
import { isMatch } from '$lib/study/study.ts';
import { SettingsSchema } from './settings-schema.ts';
import type { StoredFormat } from './web-storage.svelte.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/**
 * A match that outlives a reload: what it started from, and each round's recorded inputs. The two versions differ
 * only in the timing of links and splits, and a match keeps its version to the end.
 */
const RoundsSchema = v.object({
  version: v.picklist([1, 2]),
  settings: v.pick(SettingsSchema, [
    'opponent',
    'character',
    'firstTo',
    'matchColours',
    'startRate',
    'marginStart',
    'repeatDelay',
    'repeatEvery',
    'onePressQuickTurn'
  ]),
  seed: v.pipe(count, v.maxValue(SEED_COUNT - 1)),
  seedChosen: v.boolean(),
  recordings: v.pipe(v.array(v.string()), v.minLength(1)),
  ended: v.boolean(),
  /** The id of the study that its rounds are added to. */
  study: v.optional(v.string())
});

function holdsMatch(stored: string): boolean {
  const read = restoreStudy(stored);
  return read.ok && isMatch(read.value.study.chapters[0]);
}

/** Version 3 is one round played on from a chapter, which earlier releases would replay from empty fields. */
const PlayedOnSchema = v.object({
  ...RoundsSchema.entries,
  version: v.literal(3),
  from: v.object({
    /** A study of that chapter alone, with only the line that was in view. */
    line: v.pipe(v.string(), v.check(holdsMatch)),
    /** The chapter's place in its own study. */
    chapter: count,
    frame: count,
    /** The first player's. */
    seat: v.picklist(SEATS)
  }),
  /** The match that the tab goes back to afterwards. */
  waiting: v.optional(RoundsSchema)
});

const MatchSchema = v.variant('version', [RoundsSchema, PlayedOnSchema]);

export type MatchRecord = v.InferOutput<typeof MatchSchema>;
export type PlayedOnRecord = v.InferOutput<typeof PlayedOnSchema>;
export type Opponent = MatchRecord['settings']['opponent'];

export function parseMatch(stored: unknown): MatchRecord | undefined {
  const parsed = v.safeParse(MatchSchema, stored);
  return parsed.success ? parsed.output : undefined;
}

/** `null` is stored while there is no match. */
export const MATCH_FORMAT: StoredFormat = {
  version: 3,
  isReadable: (stored) => v.is(v.nullable(MatchSchema), stored)
};
