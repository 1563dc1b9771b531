import { clearedCells, type Chain } from '$lib/engine/chain.ts';
import { popOrder } from '$lib/engine/pop-order.ts';
import type { Spot } from '$lib/state/play/chain-player.svelte.ts';
import type { Target } from './references.ts';

/** What to light for a note's target. Before the chain, a link's puyos light where they lie; later, it is shown as it pops. */
export function spotOf(target: Target | undefined, chain: Chain, step: number): Spot | undefined {
  if (target?.cells) return { cells: target.cells };
  const link = target?.link && chain.links[target.link - 1];
  if (!link) return undefined;
  if (step) return { cells: clearedCells(link), field: link.before };
  return { cells: [...popOrder(chain)].filter(([, number]) => number === link.number).map(([cell]) => cell) };
}
