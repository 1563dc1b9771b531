import { COLOURS, isColour, type Field } from '../engine/field.ts';
import type { Letters } from '../engine/mark.ts';
import { coloursOf } from '../engine/pair.ts';
import type { Rules } from '../engine/rules.ts';
import { pairsFrom, type Supply } from '../engine/supply.ts';
import { mainChain } from './main-chain.ts';

const PAIRS_READ = 16;

/**
 * A chapter's letter for each colour, if it shows letters: in the order that its main chain pops them, then by position,
 * then as its pairs bring them. Only the start is read, so no move or link changes them.
 */
export function lettersOf(
  chapter: Supply & { field: Field; rules: Rules; letters?: boolean }
): Letters | undefined {
  if (!chapter.letters) return undefined;
  const { links } = mainChain(chapter.field, chapter.rules).chain;
  const popped = links.flatMap(({ groups }) => groups.map(({ colour }) => colour));
  const dealt = pairsFrom(chapter, 0, PAIRS_READ).flatMap((pair) => coloursOf(pair));
  const order = new Set([...popped, ...chapter.field.filter(isColour), ...dealt, ...COLOURS]);
  return Object.fromEntries([...order].map((colour, place) => [colour, 'ABCDE'[place]]));
}
