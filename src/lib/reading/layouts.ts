import { COLUMNS, columnOf, fieldFromSlashes, indexAt, rowOf } from '../engine/field.ts';
import { NEIGHBOURS } from '../engine/groups.ts';
import { FORMS, standsAnywhere, type Form } from './forms.ts';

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

export const LETTERS = 'ABCDEFGH';
const SHIFTS = [-3, -2, -1, 0, 1, 2, 3, 4];

/** A form in every place. A run may be `longer` than drawn: its last link again, each time a column further on. */
function placed(form: Form, drawing: string, longer: number = 0): Layout[] {
  const grid: readonly string[] = fieldFromSlashes(drawing);
  const pointsOf = (sign: string): Point[] =>
    grid.flatMap((cell, index): Point[] => (cell === sign ? [[columnOf(index), rowOf(index)]] : []));
  const moved = (points: Point[], by: number): Point[] => points.map(([column, row]) => [column + by, row]);
  const groups = [...LETTERS].map(pointsOf).filter((group) => group.length);
  for (let added = 0; added < longer; added++) groups.push(moved(groups.at(-1)!, 1));
  const fillers = moved(pointsOf('*'), longer);

  const inTurn = form.differ === undefined ? groups.slice(1).map((_, nth) => [nth, nth + 1]) : [];
  const listed = (form.differ ?? form.alsoDiffer)?.match(/\w\w/g) ?? [];
  const differ = [...inTurn, ...listed.map((pair) => [...pair].map((sign) => LETTERS.indexOf(sign)))];
  // A later letter of under four puyos only holds the others up.
  const links = groups.filter((group, nth) => nth === 0 || group.length > 3).length;
  const fits = (shift: number): boolean =>
    moved([...groups.flat(), ...fillers, ...pointsOf('+')], shift).every(
      ([column]) => column >= 1 && column <= COLUMNS
    );
  return (standsAnywhere(form) ? SHIFTS : [0]).filter(fits).flatMap((shift) =>
    [false, true].map((mirrored) => {
      const place = (points: Point[]): number[] =>
        moved(points, shift).map(([column, row]) => indexAt(mirrored ? COLUMNS + 1 - column : column, row));
      return { form, mirrored, groups: groups.map(place), links, fillers: place(fillers), differ };
    })
  );
}

/** Everywhere that a form can stand, at every length. */
export const layoutsOf = (form: Form): Layout[] =>
  (form.kind === 'run' ? [0, 1, 2] : [0]).flatMap((longer) => placed(form, form.drawing, longer));

export const LAYOUTS: readonly Layout[] = Object.values(FORMS).flatMap(layoutsOf);

/** The fillers that hold a group's puyo up. Any other has to be put in for its own sake. */
export const propsOf = ({ groups, fillers }: Layout): number[] =>
  fillers.filter((prop) => groups.flat().some((cell) => cell > prop && columnOf(cell) === columnOf(prop)));

/** Stairs whose first three stand against a wall have no place for their trigger. */
function canBeFired({ groups, fillers }: Layout): boolean {
  const taken = [...groups.flat(), ...fillers];
  return groups[0].some((cell) => NEIGHBOURS[cell].some((other) => !taken.includes(other)));
}

/** The layouts to aim at when building any of these forms: as long as drawn, and open to a trigger. */
export const layoutsToBuild = (forms: readonly Form[]): Layout[] =>
  forms.flatMap((form) => placed(form, form.asBuilt ?? form.drawing)).filter(canBeFired);
