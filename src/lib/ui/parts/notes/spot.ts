import { clearedCells, type Chain } from '$lib/engine/chain.ts';
import { popOrder } from '$lib/engine/pop-order.ts';
import { mainChain } from '$lib/reading/main-chain.ts';
import type { ChainPlayer, Spot } from '$lib/state/play/chain-player.svelte.ts';
import type { Replay } from '$lib/study/replay.ts';
import type { Chapter } from '$lib/study/study.ts';
import { lineThrough } from '$lib/study/tree.ts';
import type { Target } from './references.ts';

/** What to light for a note's target. Before the chain, a link's puyos light where they lie; later, it is shown as it pops. */
export function spotOf(target: Target | undefined, chain: Chain, step: number): Spot | undefined {
  if (target?.cells) return { cells: target.cells };
  const link = target?.link && chain.links[target.link - 1];
  if (!link) return undefined;
  if (step) return { cells: clearedCells(link), field: link.before };
  return { cells: [...popOrder(chain)].filter(([, number]) => number === link.number).map(([cell]) => cell) };
}

/**
 * The same in a chapter whose moves are open to read. A link is that of the first chain to have so many: the one in view,
 * the one that the field holds, one that the line goes on to fire or to build, and last one that it has fired.
 */
export function spotInLine(
  target: Target | undefined,
  player: Pick<ChainPlayer, 'chain' | 'step'>,
  { chapter: { tree, rules }, replay, node }: { chapter: Chapter; replay: Replay; node: number }
): Spot | undefined {
  const inView = spotOf(target, player.chain, player.step);
  if (inView || !target) return inView;
  const heldAt = (id: number): Chain => mainChain(replay.positionAt(tree, id).field, rules).chain;
  const line = lineThrough(tree, node);
  const fired = line.map(({ id }) => replay.turnAt(tree, id)!.chain);
  const played = line.findIndex(({ id }) => id === node) + 1;
  const held = heldAt(node);
  const chain = [
    held,
    ...fired.slice(played),
    heldAt(line.at(-1)?.id ?? node),
    ...fired.slice(0, played).reverse()
  ].find(({ links }) => links.length >= target.link!);
  // Only a field's own chain lights in place. Any other is shown as it pops.
  return chain && spotOf(target, chain, Number(chain !== held || player.chain.links.length > 0));
}

/** The same where the moves are a secret. A link that the player has not fired is that of the chain in the start field. */
export function spotInPuzzle(
  target: Target | undefined,
  player: Pick<ChainPlayer, 'chain' | 'step'>,
  { sides: [{ field }], rules }: Chapter
): Spot | undefined {
  const atStart = spotOf(target, mainChain(field, rules).chain, 0);
  return spotOf(target, player.chain, player.step) ?? (atStart && { ...atStart, field });
}
