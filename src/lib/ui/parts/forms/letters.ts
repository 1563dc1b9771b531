// A shape as players write it: a letter for each colour group, and ＊ for any puyo.
import { PAINT } from '$lib/board/art.ts';
import type { Colour } from '$lib/engine/field.ts';
import type { PickedShape } from '$lib/training/forms/own-form.ts';
import { groupBy } from '$lib/training/progress/group-by.ts';

const ANY = '＊';
export const letterOf = (group: number): string => String.fromCharCode(65 + group);

export const signsOf = (shape: PickedShape): Map<number, string> =>
  new Map(
    shape.ok
      ? [
          ...shape.groups.flatMap((cells, group) => cells.map((cell) => [cell, letterOf(group)] as const)),
          ...shape.fillers.map((cell) => [cell, ANY] as const)
        ]
      : []
  );

/** The colour behind a cell's letter, which a ＊ lacks. */
export const paintOf = (shape: PickedShape, cell: number): string | undefined =>
  shape.ok && !shape.fillers.includes(cell) ? PAINT[shape.fired[cell] as Colour].body : undefined;

/** Each group that must differ from later ones, followed by those. */
export const differences = (differ: readonly number[][]): number[][] =>
  [...groupBy(differ, (pair) => Math.min(...pair))]
    .sort(([one], [other]) => one - other)
    .map(([group, pairs]) => [group, ...pairs.map((pair) => Math.max(...pair)).sort()]);
