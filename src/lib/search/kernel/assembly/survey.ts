// Single questions about the field in FIELD. Answers that are more than a number go to ANSWER.
import {
  FIRST_COLOUR,
  LAST_COLOUR,
  VISIBLE,
  and,
  cellsOf,
  columnsOf,
  occupied,
  storeField,
  tops
} from './bits';
import { LINK_LOG, chainScore, resolve, restA, restB, restC, setLogging } from './chain';
import { joinsRight, joinsUp } from './groups';
import { MOVE_SLOTS, distinctMoves, isChoked, legalMoves, play, reachableColumns } from './moves';
import { FIELD, pairAt } from './shared';
import { anyNeed, fire, inThrees, inTwos, needIn, poppingColumns } from './triggers';

const ANSWER_BYTES: i32 = 2048;
export const ANSWER = memory.data(ANSWER_BYTES, 16);

function answerWithRest(links: i32): i32 {
  storeField(ANSWER, restA, restB, restC);
  store<i32>(ANSWER, chainScore, 48);
  return links;
}

/** Returns the links, and answers with the field that is left and the score. */
export function resolveField(): i32 {
  return answerWithRest(resolve(v128.load(FIELD), v128.load(FIELD, 16), v128.load(FIELD, 32)));
}

export function playMove(move: i32): i32 {
  return answerWithRest(play(v128.load(FIELD), v128.load(FIELD, 16), v128.load(FIELD, 32), pairAt(0), move));
}

export function listMoves(): i32 {
  return legalMoves(occupied(v128.load(FIELD), v128.load(FIELD, 16), v128.load(FIELD, 32)));
}

/** Plays the first pair in every legal way, and returns the sum of the scores. */
export function playEveryMove(): i32 {
  let sum = 0;
  for (let moves = listMoves(); moves; moves &= moves - 1) {
    playMove(ctz(moves));
    sum += chainScore;
  }
  return sum;
}

/** Returns how many triggers a pair can reach, and answers with column, colour, need, links and score for each. */
export function listTriggers(): i32 {
  const a = v128.load(FIELD);
  const b = v128.load(FIELD, 16);
  const c = v128.load(FIELD, 32);
  const ups = joinsUp(a, b, c);
  const rights = joinsRight(a, b, c);
  const reachable = reachableColumns(occupied(a, b, c));
  let found = 0;
  for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++) {
    const own = and(cellsOf(a, b, c, code), VISIBLE);
    const popping = poppingColumns(own, inTwos(ups, rights), inThrees(ups, rights), tops(occupied(a, b, c)));
    for (let columns = anyNeed(popping) & reachable; columns; columns &= columns - 1) {
      const number = ctz(columns);
      const need = needIn(popping, number);
      const at = ANSWER + 20 * found++;
      v128.store(at, i32x4(number, code, need, fire(a, b, c, code, number, need)));
      store<i32>(at, chainScore, 16);
    }
  }
  return found;
}

const MOST_VISIBLE: i32 = 3;
const BY_TRIGGER: i32 = MOVE_SLOTS * MOST_VISIBLE * 8;

function noteShot(links: i32, depth: i32, rootMove: i32): void {
  const byMove = ANSWER + 8 * (rootMove * MOST_VISIBLE + depth);
  if (chainScore > load<i32>(byMove)) {
    store<i32>(byMove, chainScore);
    store<i32>(byMove, links, 4);
  }
  const first = tops(occupied(v128.load(FIELD), v128.load(FIELD, 16), v128.load(FIELD, 32)));
  const fired = and(first, v128.load(LINK_LOG, 48));
  for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++) {
    const own = cellsOf(v128.load(LINK_LOG), v128.load(LINK_LOG, 16), v128.load(LINK_LOG, 32), code);
    for (let columns = columnsOf(and(fired, own)); columns; columns &= columns - 1) {
      const at = ANSWER + BY_TRIGGER + (8 * ctz(columns) + code) * MOST_VISIBLE + depth;
      store<u8>(at, max<i32>(load<u8>(at), links));
    }
  }
}

function shoot(a: v128, b: v128, c: v128, depth: i32, pairs: i32, rootMove: i32): void {
  const pair = pairAt(depth);
  for (let moves = distinctMoves(occupied(a, b, c), pair); moves; moves &= moves - 1) {
    const links = play(a, b, c, pair, ctz(moves));
    if (isChoked(occupied(restA, restB, restC))) continue;
    const first = depth ? rootMove : ctz(moves);
    if (links) noteShot(links, depth, first);
    else if (depth + 1 < pairs) shoot(restA, restB, restC, depth + 1, pairs, first);
  }
}

/**
 * Tries every way to place up to three pairs, as far as the first pop. Answers with the best score and its links for each
 * first move and depth, then with a byte of the most links for each column, colour and depth.
 */
export function listShots(pairs: i32): void {
  memory.fill(ANSWER, 0, ANSWER_BYTES);
  setLogging(true);
  shoot(v128.load(FIELD), v128.load(FIELD, 16), v128.load(FIELD, 32), 0, min(pairs, MOST_VISIBLE), 0);
  setLogging(false);
}
