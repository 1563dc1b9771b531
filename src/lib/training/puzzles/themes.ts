import { clearedCells, type Chain } from '../../engine/chain.ts';
import { ROWS, columnOf, rowOf } from '../../engine/field.ts';
import type { Turn } from '../../engine/play.ts';
import { popOrder } from '../../engine/pop-order.ts';
import type { Rules } from '../../engine/rules.ts';
import { readField } from '../../reading/read-field.ts';
import { THEMES, type Theme } from './theme-names.ts';

/** How the link after `step` gets its last puyos: past a filling in its own column, or down a step from the next. */
function joinAfter(chain: Chain, step: number): 'sandwich' | 'stairs' | undefined {
  const order = [...popOrder(chain, step - 1)];
  const cellsOf = (link: number): number[] => order.filter(([, at]) => at === link).map(([cell]) => cell);
  const { before, groups } = chain.links[step - 1];
  const popping = groups.flatMap(({ cells }) => cells);
  const [{ colour }] = chain.links[step].groups;
  const waiting = cellsOf(step + 1).filter((cell) => before[cell] === colour);
  const under = (cell: number, others: number[]): number[] =>
    others.filter((other) => columnOf(other) === columnOf(cell) && other < cell);

  const falling = waiting.filter((cell) => under(cell, popping).length);
  if (falling.some((cell) => under(cell, popping).some((filling) => under(filling, waiting).length)))
    return 'sandwich';
  const standing = waiting.filter((cell) => !falling.includes(cell));
  const isUpright = (cells: number[]): boolean => new Set(cells.map(columnOf)).size === 1;
  return standing.length > 1 && isUpright(standing) && isUpright(falling) ? 'stairs' : undefined;
}

/** What a solution is about. Its last move fires the chain that is read. */
export function themesOf(turns: readonly Turn[], rules: Rules): Theme[] {
  const { chain } = turns.at(-1)!;
  const { field } = chain.start;
  const roles = [...readField(field, { chain }, rules).roles.values()];
  const joins = chain.links.slice(1).map((_, nth) => joinAfter(chain, nth + 1));
  const links = turns.flatMap((turn) => turn.chain.links);
  const uncovers = turns.slice(0, -1).some((turn) => turn.chain.links.length);
  const shows: Record<Theme, boolean> = {
    stairs: joins.includes('stairs'),
    // Most chains have a sandwich somewhere, so only a chain of nothing else is about it.
    sandwich: joins.length > 0 && joins.every((join) => join === 'sandwich'),
    turn: roles.includes('turn'),
    tail: roles.includes('tail'),
    digging:
      uncovers ||
      links.slice(0, -1).some((link) => clearedCells(link).some((cell) => link.before[cell] === 'O')),
    row13: [...popOrder(chain).keys()].some((cell) => rowOf(cell) === ROWS && field[cell] !== 'O'),
    colours: links.some(({ colours }) => colours > 1)
  };
  return THEMES.filter((theme) => shows[theme]);
}
