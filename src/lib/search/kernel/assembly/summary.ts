// A field as the numbers that the chance of winning is learnt from. Each is scaled to about 0 to 1.
import {
  FIELD_BYTES,
  FIRST_COLOUR,
  LAST_COLOUR,
  VISIBLE,
  and,
  any,
  cellsOf,
  coloured,
  count,
  down,
  heightsOf,
  left,
  occupied,
  or,
  right,
  storeField,
  tops,
  up,
  without,
  xor
} from './bits';
import { chainPopped, chainScore, restA, restB, restC } from './chain';
import { dot } from './evaluate';
import { joinsRight, joinsUp } from './groups';
import { reachableColumns } from './moves';
import { dropCells } from './sides';
import { anyNeed, around, fire, inThrees, inTwos, needIn, poppingColumns } from './triggers';

export enum Sum {
  puyos,
  ojama,
  someOjama,
  cover,
  height,
  nearChoke,
  crowding,
  joins,
  steps,
  exposed,
  // The best chain that up to three puyos set off.
  links,
  power,
  need,
  spare,
  // The best that one puyo sets off, and the best short chain.
  readyPower,
  shortPower,
  // The best with the covering ojama taken off, and with one, two or four more rows on.
  barePower,
  powerUnderRow,
  powerUnderTwoRows,
  powerUnderDrop,
  triggers,
  // The best chain that the short one leaves, and the short one as far as it spares that.
  powerAfterShort,
  sparingPower,
  // The cells that are above their column and both its neighbours.
  openSky
}
export const SUMS: i32 = 24;

/** The root of a chain's score grows by about a tenth of this with each link. */
export const POWER_SCALE: f32 = 250;

export function powerOf(points: i32): f32 {
  return sqrt<f32>(<f32>points) / POWER_SCALE;
}

/** Three ojama. */
const LEAST_ATTACK: i32 = 210;

let bestLinks = 0;
let bestNeed = 0;
let bestPopped = 0;
let readyScore = 0;
let shortScore = 0;
let longTriggers = 0;
const AFTER_SHORT = memory.data(FIELD_BYTES, 16);

/** Returns the best chain's score, and leaves the rest above. */
function survey(a: v128, b: v128, c: v128): i32 {
  const filled = occupied(a, b, c);
  const ups = joinsUp(a, b, c);
  const rights = joinsRight(a, b, c);
  const twos = inTwos(ups, rights);
  const threes = inThrees(ups, rights);
  const reachable = reachableColumns(filled);
  let best = 0;
  bestLinks = bestNeed = bestPopped = readyScore = shortScore = longTriggers = 0;
  for (let code = FIRST_COLOUR; code <= LAST_COLOUR; code++) {
    const own = and(cellsOf(a, b, c, code), VISIBLE);
    if (!any(own)) continue;
    const popping = poppingColumns(own, twos, threes, tops(filled));
    for (let columns = anyNeed(popping) & reachable; columns; columns &= columns - 1) {
      const need = needIn(popping, ctz(columns));
      const links = fire(a, b, c, code, ctz(columns), need);
      if (need == 1) readyScore = max(readyScore, chainScore);
      if (need < 3 && links <= 3 && chainScore > shortScore) {
        shortScore = chainScore;
        storeField(AFTER_SHORT, restA, restB, restC);
      }
      if (need < 3 && links > 3) longTriggers++;
      if (chainScore - need <= best - bestNeed) continue;
      best = chainScore;
      bestLinks = links;
      bestNeed = need;
      bestPopped = chainPopped - need;
    }
  }
  return best;
}

function put(at: usize, sum: Sum, amount: f32): void {
  store<f32>(at + 4 * sum, amount);
}

export function summed(at: usize, sum: Sum): f32 {
  return load<f32>(at + 4 * sum);
}

/** The cells at or below any of `cells`. */
function filledDown(cells: v128): v128 {
  cells = or(cells, down(cells));
  cells = or(cells, i16x8.shr_u(cells, 2));
  cells = or(cells, i16x8.shr_u(cells, 4));
  return or(cells, i16x8.shr_u(cells, 8));
}

export function summarise(at: usize, a: v128, b: v128, c: v128): void {
  const filled = occupied(a, b, c);
  const colours = coloured(a, b, c);
  const ojama = count(xor(filled, colours));
  const cover = without(filled, filledDown(colours));
  const heights = heightsOf(filled);
  const height: i32 = i16x8.extract_lane_s(heights, 3);
  const steps = dot(i16x8.abs(i16x8.sub(heights, left(heights))), i16x8(0, 1, 1, 1, 1, 1, 0, 0));
  const landings = or(tops(filled), up(tops(filled)));
  put(at, Sum.puyos, <f32>count(colours) / 50);
  put(at, Sum.ojama, <f32>ojama / 24);
  put(at, Sum.someOjama, <f32>min(ojama, 6) / 6);
  put(at, Sum.cover, sqrt<f32>(<f32>count(cover)) / 4);
  put(at, Sum.height, <f32>height / 12);
  put(at, Sum.nearChoke, <f32>max(0, height - 8) / 3);
  put(at, Sum.crowding, <f32>max(0, count(filled) - 58) / 14);
  put(at, Sum.joins, <f32>(count(joinsUp(a, b, c)) + count(joinsRight(a, b, c))) / 25);
  put(
    at,
    Sum.openSky,
    <f32>count(without(VISIBLE, filledDown(or(left(filled), or(filled, right(filled)))))) / 60
  );
  put(at, Sum.steps, <f32>steps / 12);
  put(at, Sum.exposed, <f32>count(and(around(colours), and(landings, VISIBLE))) / 10);

  const power = powerOf(survey(a, b, c));
  put(at, Sum.links, <f32>bestLinks / 10);
  put(at, Sum.power, power);
  put(at, Sum.need, (power * <f32>bestNeed) / 2);
  put(at, Sum.spare, <f32>(count(colours) - bestPopped) / 30);
  put(at, Sum.readyPower, powerOf(readyScore));
  const shortPower = powerOf(shortScore) * 6;
  put(at, Sum.shortPower, shortPower);
  put(at, Sum.triggers, <f32>min(longTriggers, 5) / 4);
  const spared =
    shortScore < LEAST_ATTACK
      ? power
      : powerOf(survey(v128.load(AFTER_SHORT), v128.load(AFTER_SHORT, 16), v128.load(AFTER_SHORT, 32)));
  put(at, Sum.powerAfterShort, spared);
  put(at, Sum.sparingPower, shortPower * min<f32>(1, spared / (power + 0.01)));
  put(
    at,
    Sum.barePower,
    any(cover) ? max(power, powerOf(survey(without(a, cover), without(b, cover), c))) : power
  );
  put(at, Sum.powerUnderRow, powerOf(survey(or(a, dropCells(filled, 6)), b, c)));
  put(at, Sum.powerUnderTwoRows, powerOf(survey(or(a, dropCells(filled, 12)), b, c)));
  put(at, Sum.powerUnderDrop, powerOf(survey(or(a, dropCells(filled, 24)), b, c)));
}
