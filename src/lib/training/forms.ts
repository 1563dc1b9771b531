import { resolveChain } from '../engine/chain.ts';
import {
  COLUMN_NUMBERS,
  ROWS,
  fieldFromSlashes,
  heightOf,
  indexAt,
  withCell,
  type Colour,
  type Field
} from '../engine/field.ts';
import { findGroups } from '../engine/groups.ts';
import { popOrder } from '../engine/pop-order.ts';
import { DEFAULT_RULES } from '../engine/rules.ts';
import { mirrorField } from '../study/field-edits.ts';

/** A digit is the link that a cell pops in. Link 1 is one puyo short: that is the trigger. */
export const FORMS = {
  stairs: '.432../4321../4321../4321..',
  sandwich: '.234../.133../1224../12344.',
  gtr: '123.../1123../2233..'
};

export type FormName = keyof typeof FORMS;

/** One way to finish a form: the cells of each link, and a colour for each. */
export interface Plan {
  links: number[][];
  colours: Colour[];
  /** The links that have a puyo already, whose colour is therefore settled. */
  started: boolean[];
  missing: number;
}

function layoutsOf(name: FormName): number[][][] {
  const grid = fieldFromSlashes(FORMS[name]);
  return [grid, mirrorField(grid)].map((cells) =>
    [...new Set(grid)]
      .filter((link) => link !== '.')
      .sort()
      .map((link) => [...cells.keys()].filter((index) => cells[index] === link))
  );
}

function filledIn(field: Field, { links, colours }: Pick<Plan, 'links' | 'colours'>): Field {
  return field.map((cell, index) => colours[links.findIndex((cells) => cells.includes(index))] ?? cell);
}

/** The finished field with the one puyo that sets it off link by link, if there is one. Spare puyos are part of the test. */
export function fired(field: Field, plan: Pick<Plan, 'links' | 'colours'>): Field | undefined {
  const finished = filledIn(field, plan);
  if (findGroups(finished).length) return undefined;
  return COLUMN_NUMBERS.filter((column) => heightOf(finished, column) < ROWS)
    .map((column) => withCell(finished, indexAt(column, heightOf(finished, column) + 1), plan.colours[0]))
    .find((triggered) => {
      const order = popOrder(resolveChain(triggered, DEFAULT_RULES));
      return plan.links.every((cells, link) => cells.every((index) => order.get(index) === link + 1));
    });
}

function* colourings([choices, ...rest]: readonly Colour[][]): Generator<Colour[]> {
  if (!choices) return yield [];
  for (const colour of choices) for (const others of colourings(rest)) yield [colour, ...others];
}

/** The plan that is nearest to done, either way round and in any colours that work. None means that the form is broken. */
export function planFor(name: FormName, field: Field, palette: readonly Colour[]): Plan | undefined {
  const missingIn = (links: number[][]): number =>
    links.flat().filter((index) => field[index] === '.').length;
  for (const links of layoutsOf(name).sort((a, b) => missingIn(a) - missingIn(b))) {
    const choices = links.map((cells) =>
      palette.filter((colour) => cells.every((index) => field[index] === '.' || field[index] === colour))
    );
    for (const colours of colourings(choices))
      if (fired(field, { links, colours }))
        return {
          links,
          colours,
          started: links.map((cells) => cells.some((index) => field[index] !== '.')),
          missing: missingIn(links)
        };
  }
  return undefined;
}
