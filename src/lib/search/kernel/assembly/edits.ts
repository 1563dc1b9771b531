// An edit is kind × 2¹² + code × 2⁸ + row × 2⁴ + column, and 0 changes nothing.
import {
  FIRST_COLOUR,
  LAST_COLOUR,
  VISIBLE,
  and,
  any,
  cellsOf,
  column,
  down,
  inPlane,
  lanesOf,
  occupied,
  or,
  tops,
  up,
  without
} from './bits';
import { resolve, restRights, restUps, setPopSize } from './chain';
import { reachableColumns } from './moves';
import { FIELD } from './shared';
import { anyNeed, fire, inThrees, inTwos, needIn, poppingColumns } from './triggers';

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

/** With a pop size of 4, on the field that `resolve` has just found not to pop. */
function longestInFours(a: v128, b: v128, c: v128): i32 {
  const filled = occupied(a, b, c);
  const twos = inTwos(restUps, restRights);
  const threes = inThrees(restUps, restRights);
  const reachable = reachableColumns(filled);
  let longest = 0;
  for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++) {
    const popping = poppingColumns(and(cellsOf(a, b, c, code), VISIBLE), twos, threes, tops(filled));
    for (let columns = anyNeed(popping) & reachable; columns; columns &= columns - 1)
      longest = max(longest, fire(a, b, c, code, ctz(columns), needIn(popping, ctz(columns))));
  }
  return longest;
}

/** Other pop sizes have no short cut to their triggers, so each stack is tried. */
function longestByTrial(a: v128, b: v128, c: v128): i32 {
  const filled = occupied(a, b, c);
  let longest = 0;
  for (let columns = reachableColumns(filled); columns; columns &= columns - 1)
    for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++) {
      let cell = and(tops(filled), column(ctz(columns)));
      let links = 0;
      for (let need = 1; need <= 3 && !links && any(and(cell, VISIBLE)); need++) {
        links = fire(a, b, c, code, ctz(columns), need);
        cell = up(cell);
      }
      longest = max(longest, links);
    }
  return longest;
}

/** After two edits, made in this order: the most links that any trigger sets off, or minus those of a field that pops by itself. */
export function linksAfterEdits(first: i32, second: i32, popSize: i32): i32 {
  const a = edited(edited(v128.load(FIELD), 0, first), 0, second);
  const b = edited(edited(v128.load(FIELD, 16), 1, first), 1, second);
  const c = edited(edited(v128.load(FIELD, 32), 2, first), 2, second);
  setPopSize(popSize);
  let links = -resolve(a, b, c);
  if (!links) links = popSize == 4 ? longestInFours(a, b, c) : longestByTrial(a, b, c);
  setPopSize(4);
  return links;
}
