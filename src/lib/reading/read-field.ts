import { isColour, type Field } from '../engine/field.ts';
import { settle } from '../engine/gravity.ts';
import { STANDARD_GRID, gridOf } from '../engine/grid.ts';
import { POP_SIZE } from '../engine/groups.ts';
import { popOrder } from '../engine/pop-order.ts';
import type { Rules } from '../engine/rules.ts';
import { findForms, findOwnForms } from './find-forms.ts';
import type { Form } from './forms.ts';
import type { Layout } from './layouts.ts';
import type { MainChain } from './main-chain.ts';
import { centreOf, linkRoles, type LinkRole } from './route.ts';
import { subChainCells } from './sub-chains.ts';

export type Role = LinkRole | 'sub' | 'waste';

export interface FoundForm extends Pick<Layout, 'form' | 'mirrored' | 'links'> {
  /** A tail's cells leave out those of its base. */
  cells: number[];
}

/** Cells are those of the field as it is shown before the chain: with its trigger, and before anything falls. */
export interface Reading {
  /** Every coloured puyo, the added ones included. Like forms, roles are read at 6 × 12 only. */
  roles: Map<number, Role>;
  /** The share of the painted coloured puyos that the chain pops. */
  recovery: number;
  /** One cell of each link. */
  path: number[];
  /** The base, its tail, and then the player's own. */
  forms: FoundForm[];
}

export function readField(
  painted: Field,
  { chain }: MainChain,
  rules: Rules,
  ownForms: readonly Form[] = []
): Reading {
  // The reading is made once everything has fallen, and then traced back to the cells shown.
  const grid = gridOf(rules);
  const { field } = settle(painted, grid);
  const { field: fired, falls } = chain.start;
  const shown = (cell: number): number => falls.find(({ to }) => to === cell)?.from ?? cell;
  const order = popOrder({ ...chain, start: { field: fired, falls: [] } });
  const coloured = [...fired.keys()].filter((cell) => isColour(fired[cell]));

  // A link's way is that of its largest group's colour.
  const links = chain.links.map(({ number, groups }) => {
    const { colour } = groups.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
    return coloured.filter((cell) => order.get(cell) === number && fired[cell] === colour);
  });
  const own = coloured.filter((cell) => field[cell] !== '.');
  const recovery = own.length && own.filter((cell) => order.has(cell)).length / own.length;
  const path = links.map((cells) => shown(centreOf(cells, grid)));
  if (grid !== STANDARD_GRID) return { roles: new Map(), recovery, path, forms: [] };

  // Forms are shapes for popping in fours.
  const { base, tail } = rules.popSize === POP_SIZE ? findForms(field, order) : {};
  const theirs = rules.popSize === POP_SIZE ? findOwnForms(field, ownForms) : [];
  const roleOfLink = linkRoles(links, base);
  const sub = subChainCells(field, order, rules);
  const roleOf = (cell: number): Role => {
    const link = order.get(cell);
    if (link) return roleOfLink[link - 1];
    return sub.has(cell) ? 'sub' : 'waste';
  };

  const found = ({ form, groups, mirrored, links }: Layout, taken: number[] = []): FoundForm => {
    const cells = groups.flat().filter((cell) => !taken.includes(cell));
    return { form, cells: cells.map(shown), mirrored, links };
  };
  return {
    roles: new Map(coloured.map((cell) => [shown(cell), roleOf(cell)])),
    recovery,
    path,
    forms: [
      ...(base ? [found(base)] : []),
      ...(tail ? [found(tail, base?.groups.flat())] : []),
      ...theirs.map((layout) => found(layout))
    ]
  };
}
