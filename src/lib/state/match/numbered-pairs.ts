import type { Marks } from '$lib/board/marks.ts';
import type { PlacedCell } from '$lib/engine/field.ts';

/** The pairs of a line as ghosts, numbered in their order. */
export const numberedPairs = (halves: PlacedCell[][]): Marks => ({
  ghosts: halves.flat(),
  labels: new Map(halves.flatMap((pair, nth) => pair.map(({ index }) => [index, nth + 1])))
});
