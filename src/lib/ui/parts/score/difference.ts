import type { Chain, Link } from '$lib/engine/chain.ts';
import { multiplierOf } from '$lib/engine/scoring/score.ts';

export const CAUSES = ['length', 'base', 'chainBonus', 'colourBonus', 'linkBonus', 'allClear'] as const;
export type Cause = (typeof CAUSES)[number];

const sumOf = (links: Link[], term: 'score' | 'allClearBonus'): number =>
  links.reduce((total, link) => total + link[term], 0);

/**
 * Splits the change in score among its causes, exactly. The terms of links with the same number
 * are changed one at a time, in the formula's order. A link that only one chain has counts as length.
 */
export function scoreDifference(pinned: Chain, now: Chain): Record<Cause, number> {
  const shared = Math.min(pinned.links.length, now.links.length);
  const points = {
    length: sumOf(now.links.slice(shared), 'score') - sumOf(pinned.links.slice(shared), 'score'),
    base: 0,
    chainBonus: 0,
    colourBonus: 0,
    linkBonus: 0,
    allClear: sumOf(now.links, 'allClearBonus') - sumOf(pinned.links, 'allClearBonus')
  };
  for (const [index, link] of now.links.slice(0, shared).entries()) {
    const old = pinned.links[index];
    const powered = multiplierOf(link.chainBonus + old.colourBonus + old.linkBonus);
    const recoloured = multiplierOf(link.chainBonus + link.colourBonus + old.linkBonus);
    points.base += (link.base - old.base) * old.multiplier;
    points.chainBonus += link.base * (powered - old.multiplier);
    points.colourBonus += link.base * (recoloured - powered);
    points.linkBonus += link.base * (link.multiplier - recoloured);
  }
  return points;
}
