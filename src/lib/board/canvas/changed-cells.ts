import type { Field } from '../../engine/field.ts';
import type { Fall } from '../../engine/gravity.ts';
import type { Grid } from '../../engine/grid.ts';
import { badgesOf, type Marks } from '../marks.ts';
import type { Zoom } from '../zoom.ts';

/** All that one painting of a field shows. */
export interface Moment {
  field: Field;
  grid: Grid;
  zoom: Zoom;
  marks: Marks;
  popping?: readonly number[];
  falls?: readonly Fall[];
  /** How much of the pop or the fall has passed, from 0 to 1. Without it nothing moves. */
  share?: number;
  /** The width of a cell on the page. */
  pixels: number;
}

/** The first and the last of some columns, and of some rows. */
export type Patch = Record<'columns' | 'rows', [number, number]>;

/** What, if it changes, may change any part of the picture. */
const settingOf = ({ field, grid, zoom, marks, pixels }: Moment): string =>
  JSON.stringify([grid.size, zoom, pixels, !marks.lit, marks.path, badgesOf(field, marks, grid)]);

const movingIn = ({ popping = [], falls = [] }: Moment): number[] => [
  ...popping,
  ...falls.flatMap(({ from, to }) => [from, to])
];

/** The cells around all that is drawn otherwise than before, if anything is. A stroke or a link changes only a few. */
export function changedCells(before: Moment | undefined, now: Moment): Patch | undefined {
  const { field, grid } = now;
  if (!before || settingOf(before) !== settingOf(now))
    return { columns: [1, grid.columns], rows: [1, grid.rows] };
  const [wasLit, isLit] = [new Set(before.marks.lit), new Set(now.marks.lit)];
  const cells = [...field.keys()]
    .filter((index) => field[index] !== before.field[index] || wasLit.has(index) !== isLit.has(index))
    .concat(movingIn(before), movingIn(now));
  const span = (places: number[]): [number, number] => [Math.min(...places), Math.max(...places)];
  return cells.length
    ? {
        columns: span(cells.map((index) => grid.columnOf(index))),
        rows: span(cells.map((index) => grid.rowOf(index)))
      }
    : undefined;
}
