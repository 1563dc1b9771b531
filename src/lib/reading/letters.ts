import type { Chain } from '../engine/chain.ts';
import { COLOURS, isColour } from '../engine/field.ts';
import type { Letters } from '../engine/mark.ts';
import { coloursOf } from '../engine/pair.ts';
import type { Setup } from '../engine/play.ts';
import { pairsFrom } from '../engine/supply.ts';
import { mainChain } from './main-chain.ts';

const PAIRS_READ = 16;

/**
 * A chapter's letter for each colour, if it shows letters: in the order that its main chain pops them, then by position,
 * then as its pairs bring them. Only the start is read, so no move or link changes them.
 */
export function lettersOf(
  setup: Setup,
  { links }: Chain = mainChain(setup.field, setup.rules).chain
): Letters {
  const popped = links.flatMap(({ groups }) => groups.map(({ colour }) => colour));
  const dealt = pairsFrom(setup, 0, PAIRS_READ).flatMap((pair) => coloursOf(pair));
  const order = new Set([...popped, ...setup.field.filter(isColour), ...dealt, ...COLOURS]);
  return Object.fromEntries([...order].map((colour, place) => [colour, 'ABCDE'[place]]));
}
