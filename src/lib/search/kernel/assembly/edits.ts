// An edit is kind × 2¹² + code × 2⁸ + row × 2⁴ + column, and 0 changes nothing.
import { and, column, down, inPlane, lanesOf, or, up, without } from './bits';
import { resolve, setPopSize } from './chain';
import { FIELD } from './shared';

enum Kind {
  paint,
  insert,
  remove
}

function edited(plane: v128, number: i32, edit: i32): v128 {
  if (!edit) return plane;
  const cell = and(column(edit & 15), lanesOf(1 << (((edit >> 4) & 15) - 1)));
  const fromCellUp = i16x8.neg(cell);
  const puyo = inPlane(cell, edit >> 8, number);
  if (edit >> 12 == Kind.remove) return v128.bitselect(down(plane), plane, fromCellUp);
  const moved = edit >> 12 == Kind.insert ? v128.bitselect(up(plane), plane, fromCellUp) : plane;
  return or(without(moved, cell), puyo);
}

/** The links of the field after two edits, made in this order. */
export function linksAfterEdits(first: i32, second: i32, popSize: i32): i32 {
  setPopSize(popSize);
  const links = resolve(
    edited(edited(v128.load(FIELD), 0, first), 0, second),
    edited(edited(v128.load(FIELD, 16), 1, first), 1, second),
    edited(edited(v128.load(FIELD, 32), 2, first), 2, second)
  );
  setPopSize(4);
  return links;
}
