import { resolveChain, type Chain } from '../../engine/chain.ts';
import type { Field, PlacedCell } from '../../engine/field.ts';
import { landOjama, landPair } from '../../engine/landing.ts';
import { isChoked } from '../../engine/movement.ts';
import type { Placement } from '../../engine/pair.ts';
import { mainChain, type MainChain } from '../../reading/main-chain.ts';
import type { Sight } from '../coach/sight.ts';

/** The fewest links that count as firing a chain, rather than popping a group. */
export const WORTH_FIRING = 3;

/** What one placement does, played out by the engine. */
export interface Effect {
  placement: Placement;
  halves: PlacedCell[];
  split: boolean;
  /** The field as the pair lands. */
  landed: Field;
  fired: Chain;
  /** The field once any chain is over and any queued ojama has fallen. */
  left: Field;
  held: MainChain;
  chokes: boolean;
}

export function effectOf({ field, pairs, rules, ojama }: Sight, placement: Placement): Effect {
  const { field: landed, halves, split } = landPair(field, pairs[0], placement);
  const fired = resolveChain(landed, rules);
  const drops = ojama?.after === 1 ? ojama.drops : [];
  const left = drops.reduce((under, drop) => landOjama(under, drop).field, fired.field);
  return {
    placement,
    halves,
    split,
    landed,
    fired,
    left,
    held: mainChain(left, rules),
    chokes: isChoked(left)
  };
}

export const lengthOf = ({ chain }: MainChain): number => chain.links.length;

/** The longest chain that the player has fired or still holds. */
export const linksAfter = ({ fired, held }: Effect): number => Math.max(fired.links.length, lengthOf(held));

export const cellsOfPair = ({ halves }: Effect): number[] => halves.map(({ index }) => index);

/** The ojama that its chain clears. */
export const ojamaDug = ({ fired }: Effect): number =>
  fired.links.flatMap(({ sides }) => sides).filter(({ kind }) => kind !== 'cracked').length;
