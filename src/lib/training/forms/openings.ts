import { resolveChain } from '../../engine/chain.ts';
import { COLOURS, EMPTY_FIELD, isEmptyField, type Field, type PlacedCell } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import type { Opening } from '../../engine/openings.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import { TRAINING_RULES } from '../rules.ts';
import { FORMS } from '../../reading/forms.ts';
import { bookSide } from '../../search/coach/opening-book.ts';
import { distinctPlacements } from '../../search/coach/placements.ts';

export const OPENING_MOVES = 4;

export const fieldAfter = (field: Field, pair: Pair, placement: Placement): Field =>
  resolveChain(landPair(field, pair, placement).field, TRAINING_RULES).field;

/** The book's placements for the first or second pair. Four of one colour are taken as an all clear. */
export function bookMoves(field: Field, pairs: readonly Pair[], opening: Opening): Placement[] {
  return distinctPlacements(field, pairs[0]).filter((placement) =>
    opening === 'AAAA'
      ? isEmptyField(field) || isEmptyField(fieldAfter(field, pairs[0], placement))
      : bookSide(FORMS.gtr, field, pairs, placement)
  );
}

/** A field, and the pair that has just landed in it. */
export interface Diagram {
  field: Field;
  halves: PlacedCell[];
}

export function examplePairs(opening: Opening): Pair[] {
  const colours = [...opening].map((letter) => COLOURS['ABC'.indexOf(letter)]).join('');
  return [colours.slice(0, 2), colours.slice(2)] as Pair[];
}

/** One way to each field that the book reaches on the left: the first move, then the second. */
export function bookLines(opening: Opening): Diagram[][] {
  const pairs = examplePairs(opening);
  const lines = bookMoves(EMPTY_FIELD, pairs, opening).flatMap((placement) => {
    const first = landPair(EMPTY_FIELD, pairs[0], placement);
    return bookMoves(first.field, [pairs[1]], opening)
      .filter((next) => bookSide(FORMS.gtr, first.field, [pairs[1]], next) !== 'right')
      .map((next) => [first, landPair(first.field, pairs[1], next)]);
  });
  if (opening === 'AAAA') return lines.slice(0, 1);
  const ends = lines.map(([, { field }]) => field.join(''));
  return lines.filter((_, nth) => ends.indexOf(ends[nth]) === nth);
}
