import * as v from 'valibot';
import { COLUMN_NUMBERS } from '$lib/engine/field.ts';
import { DIRECTIONS, type PairMove, type Placement } from '$lib/engine/pair.ts';
import type { Turn } from '$lib/engine/play.ts';
import { SEED_COUNT } from '$lib/engine/sequence.ts';

/** What every exercise on dealt pairs keeps over a reload. Each adds members of its own. */
export const KEPT_LINE = {
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SEED_COUNT - 1)),
  moves: v.array(v.object({ column: v.picklist(COLUMN_NUMBERS), direction: v.picklist(DIRECTIONS) })),
  seconds: v.number()
};

export const placementsOf = (turns: readonly Turn[]): Placement[] =>
  turns.map(({ move }) => (move as PairMove).placement);
