import { resolveChain } from '../engine/chain.ts';
import type { Field } from '../engine/field.ts';
import { findGroups } from '../engine/groups.ts';
import { popOrder } from '../engine/pop-order.ts';
import type { Rules } from '../engine/rules.ts';
import { mainChain, triggersOf, withTrigger } from './main-chain.ts';

const FEWEST_LINKS = 2;
const MOST_LINKS = 5;

/**
 * The cells of a settled field that short chains pop while sparing the main chain, or leaving it as long.
 * `order` gives the link of the main chain that pops each cell.
 */
export function subChainCells(field: Field, order: Map<number, number>, rules: Rules): Set<number> {
  const mainLinks = Math.max(0, ...order.values());
  const inMain = (cell: number): boolean => field[cell] !== '.' && order.has(cell);
  const isSpare = (cell: number): boolean => field[cell] !== '.' && !order.has(cell);
  const cells = new Set<number>();
  for (const trigger of triggersOf(field, rules)) {
    const fired = withTrigger(field, trigger).field;
    if (!findGroups(fired, rules.popSize)[0].cells.some(isSpare)) continue;
    const chain = resolveChain(fired, rules);
    if (chain.links.length < FEWEST_LINKS || chain.links.length > MOST_LINKS) continue;
    const popped = [...popOrder(chain).keys()];
    if (popped.some(inMain) && mainChain(chain.field, rules).chain.links.length < mainLinks) continue;
    for (const cell of popped.filter(isSpare)) cells.add(cell);
  }
  return cells;
}
