import fc from 'fast-check';
import { CELLS } from '../../src/lib/engine/field.ts';
import { SIZE_LIMITS } from '../../src/lib/engine/size.ts';

const range = ({ least, most }) => Array.from({ length: most - least + 1 }, (_, nth) => least + nth);

export const EVERY_SIZE = range(SIZE_LIMITS.columns).flatMap((columns) =>
  range(SIZE_LIMITS.rows).flatMap((rows) =>
    range(SIZE_LIMITS.hidden).map((hidden) => ({ columns, rows, hidden }))
  )
);

export const anySize = fc.constantFrom(...EVERY_SIZE);

/** A field of a size, with each cell drawn from `cells`. */
export const scatteredField = ({ columns, rows, hidden }, random, cells = CELLS) =>
  Array.from({ length: columns * (rows + hidden) }, () => random.pick([...cells]));
