import { fieldFromSlashes, type Field } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import { distinctPlacements } from './placements.ts';

/** The fields that players have after two pairs, on the way to a GTR on the left. A letter is one colour. */
export const GTR_OPENINGS = ['..A.../AAB...', 'BB..../AA....', 'C...../AAB...', 'AABC..'] as const;
const BOOK_PUYOS = 4;

/** A field with its colours numbered as they first appear, so that any colouring reads the same. */
function patternOf(cells: readonly string[]): string {
  const order = [...new Set(['.', ...cells])];
  return cells.map((cell) => order.indexOf(cell)).join('');
}

const mirrored = (slashes: string): string =>
  slashes
    .split('/')
    .map((row) => [...row].reverse().join(''))
    .join('/');

const BOOK = {
  left: GTR_OPENINGS.map((drawing) => patternOf(fieldFromSlashes(drawing))),
  right: GTR_OPENINGS.map((drawing) => patternOf(fieldFromSlashes(mirrored(drawing))))
};

/** The side on which a placement of the first or second pair follows the book, if it does. */
export function bookSide(
  field: Field,
  pairs: readonly Pair[],
  placement: Placement
): 'left' | 'right' | undefined {
  const landed = landPair(field, pairs[0], placement).field;
  const puyos = landed.filter((cell) => cell !== '.').length;
  if (puyos === BOOK_PUYOS)
    return (['left', 'right'] as const).find((side) => BOOK[side].includes(patternOf(landed)));
  if (puyos > BOOK_PUYOS || pairs.length < 2) return undefined;
  const sides = distinctPlacements(landed, pairs[1]).map((next) => bookSide(landed, [pairs[1]], next));
  return (['left', 'right'] as const).find((side) => sides.includes(side));
}
