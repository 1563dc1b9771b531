import { EMPTY_FIELD, isColour, type Cell, type Colour, type Field } from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { findGroups } from '../engine/groups.ts';
import type { Layout } from './layouts.ts';

/** How much of a layout a settled field holds. */
export interface Fit {
  /** Each group's colour, once a puyo has settled it. */
  colours: (Colour | undefined)[];
  /** The groups' cells that hold the right colour, nothing yet, and something wrong. */
  standing: number[];
  missing: number[];
  broken: number[];
}

/** A group takes the colour of its lowest puyo that no earlier group forbids. */
export function fitOf(field: Field, { groups, differ }: Layout): Fit {
  const fit: Fit = { colours: [], standing: [], missing: [], broken: [] };
  groups.forEach((cells, group) => {
    const allowed = (cell: Cell): cell is Colour =>
      isColour(cell) && !differ.some(([earlier, later]) => later === group && fit.colours[earlier] === cell);
    const colour = cells.map((index) => field[index]).find(allowed);
    fit.colours.push(colour);
    for (const index of cells) {
      if (field[index] === '.') fit.missing.push(index);
      else if (field[index] === colour) fit.standing.push(index);
      else fit.broken.push(index);
    }
  });
  return fit;
}

/** Whether, with the first group gone, the layout's puyos pop one group a link with no filler joining in. */
function runsAsDrawn(field: Field, { groups, fillers, links }: Layout): boolean {
  let cells = [...EMPTY_FIELD];
  for (const index of [...groups.slice(1).flat(), ...fillers])
    cells[index] = field[index] === 'W' ? 'I' : field[index];
  return groups.slice(1, links).every((group) => {
    cells = [...settle(cells).field];
    const [popped, other] = findGroups(cells);
    if (other || popped?.colour !== field[group[0]] || popped.cells.length !== group.length) return false;
    for (const index of popped.cells) cells[index] = '.';
    return true;
  });
}

/** Whether the whole layout is in a settled field, fired or not. */
export function stands(field: Field, layout: Layout): boolean {
  const { groups, fillers } = layout;
  // Nearly every layout fails this cheap test.
  if (!groups.every((cells) => cells.every((index) => field[index] === field[cells[0]]))) return false;
  const { missing, broken } = fitOf(field, layout);
  if (missing.length || broken.length || fillers.some((index) => field[index] === '.')) return false;
  const popping = findGroups(field).flatMap((group) => group.cells);
  const popsEarly = [...groups.slice(1).flat(), ...fillers].some((index) => popping.includes(index));
  return !popsEarly && runsAsDrawn(field, layout);
}
