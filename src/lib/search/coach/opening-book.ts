import { puyosIn, rowsOfField, type Field } from '../../engine/field.ts';
import { landPair } from '../../engine/landing.ts';
import { lettered } from '../../engine/openings.ts';
import type { Pair, Placement } from '../../engine/pair.ts';
import type { Form } from '../../reading/forms.ts';
import { distinctPlacements } from './placements.ts';

const BOOK_PUYOS = 4;
const SIDES = ['left', 'right'] as const;
type BookSide = (typeof SIDES)[number];

/** `book` is the form's openings, lettered. */
function sideIn(
  book: string[],
  field: Field,
  pairs: readonly Pair[],
  placement: Placement
): BookSide | undefined {
  const landed = landPair(field, pairs[0], placement).field;
  const puyos = puyosIn(landed);
  if (puyos === BOOK_PUYOS) {
    const left = rowsOfField(landed);
    const rows = { left, right: left.map((row) => [...row].reverse().join('')) };
    return SIDES.find((side) => book.includes(lettered(rows[side].join('/'))));
  }
  if (puyos > BOOK_PUYOS || pairs.length < 2) return undefined;
  const sides = distinctPlacements(landed, pairs[1]).map((next) => sideIn(book, landed, [pairs[1]], next));
  return SIDES.find((side) => sides.includes(side));
}

const books = new WeakMap<Form, string[]>();

/** The side on which a placement of the first or second pair follows a form's openings, if it does. */
export function bookSide(
  form: Form,
  field: Field,
  pairs: readonly Pair[],
  placement: Placement
): BookSide | undefined {
  if (!books.has(form)) books.set(form, form.openings?.map(lettered) ?? []);
  return sideIn(books.get(form)!, field, pairs, placement);
}
