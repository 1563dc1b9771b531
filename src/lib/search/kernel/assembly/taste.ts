// How much a strong player would like each placement of the first pair, with the pairs in view behind it.
import { occupied } from './bits';
import { MOVE_SLOTS, distinctMoves, isChoked } from './moves';
import { FIELD, pairAt } from './shared';
import { LEFT, TRAITS, TRAIT_COUNT, listTraitsOf, setPairsInView } from './traits';

export const TASTE = memory.data(TRAIT_COUNT * 4, 16);
/** For each move, its own liking, and then the outlook for the next pair. */
export const LIKINGS = memory.data(MOVE_SLOTS * 2 * 4, 16);
const HOPELESS: f32 = -20;

export function listTraits(move: i32, pairs: i32): i32 {
  setPairsInView(pairs);
  return listTraitsOf(v128.load(FIELD), v128.load(FIELD, 16), v128.load(FIELD, 32), 0, move);
}

function liking(a: v128, b: v128, c: v128, depth: i32, move: i32): f32 {
  let sum: f32 = 0;
  for (let left = listTraitsOf(a, b, c, depth, move); left; left--)
    sum += load<f32>(TASTE + 4 * load<u16>(TRAITS + 2 * (left - 1)));
  return sum;
}

/** A soft maximum over the ways to play the next pair on the field in LEFT, so that having several good ones counts. */
function outlook(): f32 {
  const a = v128.load(LEFT);
  const b = v128.load(LEFT, 16);
  const c = v128.load(LEFT, 32);
  if (isChoked(occupied(a, b, c))) return HOPELESS;
  let sum: f64 = 0;
  for (let moves = distinctMoves(occupied(a, b, c), pairAt(1)); moves; moves &= moves - 1)
    sum += Math.exp(liking(a, b, c, 1, ctz(moves)));
  return <f32>Math.log(sum);
}

export function taste(pairs: i32): void {
  setPairsInView(pairs);
  const a = v128.load(FIELD);
  const b = v128.load(FIELD, 16);
  const c = v128.load(FIELD, 32);
  for (let moves = distinctMoves(occupied(a, b, c), pairAt(0)); moves; moves &= moves - 1) {
    const at = LIKINGS + 8 * ctz(moves);
    store<f32>(at, liking(a, b, c, 0, ctz(moves)));
    store<f32>(at, pairs > 1 ? outlook() : 0, 4);
  }
}
