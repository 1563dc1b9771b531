import { clearedCells, type Chain } from './chain.ts';
import type { Fall } from './gravity.ts';

/**
 * For each cell of the field in view at `step` (0 is the painted field, n is after link n), the number of the
 * link that clears it.
 */
export function popOrder(chain: Chain, step: number = 0): Map<number, number> {
  const origin = chain.field.map((_, index) => index);
  const follow = (falls: Fall[]): void => falls.forEach(({ from, to }) => (origin[to] = origin[from]));
  const order = new Map<number, number>();
  if (step === 0) follow(chain.start.falls);
  for (const link of chain.links.slice(step)) {
    for (const cell of clearedCells(link)) order.set(origin[cell], link.number);
    follow(link.falls);
  }
  return order;
}
