import * as v from 'valibot';
import { COLUMN_NUMBERS } from '$lib/engine/field.ts';
import { DIRECTIONS } from '$lib/engine/pair.ts';
import { SEED_COUNT } from '$lib/engine/sequence.ts';

export const TRY_VERSION = 2;

export const PlacementsSchema = v.array(
  v.object({ column: v.picklist(COLUMN_NUMBERS), direction: v.picklist(DIRECTIONS) })
);

/** What every exercise keeps of a try over a reload. Each adds members of its own. */
export const KeptTrySchema = v.object({
  version: v.literal(TRY_VERSION),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEED_COUNT - 1)),
  moves: PlacementsSchema,
  seconds: v.number(),
  /** The verdicts that have counted, in order, such as `all false` or `base true`. */
  recorded: v.array(v.string()),
  /** The day of the last verdict, unless that was a stage built, from which the try goes on. */
  judgedOn: v.optional(v.number())
});
export type KeptTry = v.InferOutput<typeof KeptTrySchema>;

/** Version 1 had no `version`. Its openings told of their first verdict in `clean`, and its rungs in `tally`. */
export function upgraded(stored: unknown): object {
  const { clean, tally = 'open', ...rest } = Object(stored);
  const recorded = clean !== undefined || tally !== 'open' ? [`all ${Boolean(clean)}`] : [];
  return { version: TRY_VERSION, recorded, retried: tally === 'retried', ...rest };
}
