// How much a strong player would like each placement of the first pair, with the pairs in view behind it.
import { occupied } from './bits';
import { restA, restB, restC } from './chain';
import { MOVE_SLOTS, distinctMoves, isChoked } from './moves';
import { FIELD, pairAt } from './shared';
import { TRAITS, TRAIT_COUNT, listTraitsOf } from './traits';

export const TASTE = memory.data(TRAIT_COUNT * 4, 16);
/** For each move, a number for each pair in view: the move's own liking, then what each later pair adds. */
export const LIKINGS = memory.data(MOVE_SLOTS * 3 * 4, 16);
const HOPELESS: f32 = -20;

export function listTraits(move: i32): i32 {
  return listTraitsOf(v128.load(FIELD), v128.load(FIELD, 16), v128.load(FIELD, 32), pairAt(0), move);
}

function liking(a: v128, b: v128, c: v128, depth: i32, move: i32): f32 {
  let sum: f32 = 0;
  for (let left = listTraitsOf(a, b, c, pairAt(depth), move); left; left--)
    sum += load<f32>(TASTE + 4 * load<u16>(TRAITS + 2 * (left - 1)));
  return sum;
}

/** A soft maximum over the ways to play the pairs from `depth` to `end`, so that having several good ones counts. */
function outlook(a: v128, b: v128, c: v128, depth: i32, end: i32): f32 {
  if (depth >= end) return 0;
  const filled = occupied(a, b, c);
  if (isChoked(filled)) return HOPELESS;
  let sum: f64 = 0;
  for (let moves = distinctMoves(filled, pairAt(depth)); moves; moves &= moves - 1) {
    const own = liking(a, b, c, depth, ctz(moves));
    sum += Math.exp(own + outlook(restA, restB, restC, depth + 1, end));
  }
  return <f32>Math.log(sum);
}

export function taste(pairs: i32): void {
  const a = v128.load(FIELD);
  const b = v128.load(FIELD, 16);
  const c = v128.load(FIELD, 32);
  for (let moves = distinctMoves(occupied(a, b, c), pairAt(0)); moves; moves &= moves - 1) {
    const at = LIKINGS + 12 * ctz(moves);
    store<f32>(at, liking(a, b, c, 0, ctz(moves)));
    const x = restA;
    const y = restB;
    const z = restC;
    const second = outlook(x, y, z, 1, min(pairs, 2));
    store<f32>(at, second, 4);
    store<f32>(at, pairs > 2 ? outlook(x, y, z, 1, 3) - second : 0, 8);
  }
}
