import { COLUMNS, columnOf, fieldFromSlashes, indexAt, rowOf } from '../engine/field.ts';
import { NEIGHBOURS } from '../engine/groups.ts';
import { FORMS, type Form } from './forms.ts';

/** One form at one length, in one place. */
export interface Layout {
  form: Form;
  mirrored: boolean;
  /** The cells of each letter. The first `links` of them pop, in order. */
  groups: number[][];
  links: number;
  fillers: number[];
  /** Pairs of groups that may not share a colour. */
  differ: number[][];
}

type Point = [column: number, row: number];

const LETTERS = 'ABCDE';
const SHIFTS = [-3, -2, -1, 0, 1];

/** A form in every place. A run may be `longer` than drawn: its last link again, each time a column further on. */
function placed(form: Form, longer: number = 0): Layout[] {
  const grid: readonly string[] = fieldFromSlashes(form.drawing);
  const pointsOf = (sign: string): Point[] =>
    grid.flatMap((cell, index): Point[] => (cell === sign ? [[columnOf(index), rowOf(index)]] : []));
  const moved = (points: Point[], by: number): Point[] => points.map(([column, row]) => [column + by, row]);
  const groups = [...LETTERS].map(pointsOf).filter((group) => group.length);
  for (let added = 0; added < longer; added++) groups.push(moved(groups.at(-1)!, 1));
  const fillers = moved(pointsOf('*'), longer);

  const also = form.alsoDiffer?.split(' ').map((pair) => [...pair].map((sign) => LETTERS.indexOf(sign)));
  const differ = [...groups.slice(1).map((_, nth) => [nth, nth + 1]), ...(also ?? [])];
  // A later letter of under four puyos only holds the others up.
  const links = groups.filter((group, nth) => nth === 0 || group.length > 3).length;
  const fits = (shift: number): boolean =>
    moved([...groups.flat(), ...fillers], shift).every(([column]) => column >= 1 && column <= COLUMNS);
  return (form.kind === 'run' || form.kind === 'tail' ? SHIFTS : [0]).filter(fits).flatMap((shift) =>
    [false, true].map((mirrored) => {
      const place = (points: Point[]): number[] =>
        moved(points, shift).map(([column, row]) => indexAt(mirrored ? COLUMNS + 1 - column : column, row));
      return { form, mirrored, groups: groups.map(place), links, fillers: place(fillers), differ };
    })
  );
}

/** Everywhere that a form can stand, at every length. */
export const layoutsOf = (form: Form): Layout[] =>
  (form.kind === 'run' ? [0, 1, 2] : [0]).flatMap((longer) => placed(form, longer));

export const LAYOUTS: readonly Layout[] = Object.values(FORMS).flatMap(layoutsOf);

/** Stairs whose first three stand against a wall have no place for their trigger. */
function canBeFired({ groups, fillers }: Layout): boolean {
  const taken = [...groups.flat(), ...fillers];
  return groups[0].some((cell) => NEIGHBOURS[cell].some((other) => !taken.includes(other)));
}

/** The layouts to aim at when building any of these forms: as long as drawn, and open to a trigger. */
export const layoutsToBuild = (forms: readonly Form[]): Layout[] =>
  forms.flatMap((form) => placed(form)).filter(canBeFired);
