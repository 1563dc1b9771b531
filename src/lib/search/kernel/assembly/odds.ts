// The log odds that side 0 wins, from both sides' summaries, trays and clocks: a network of one hidden layer.
// It is asked from each side and the answers are subtracted, so the two chances always add up to 1.
import { ALL_CLEAR_POINTS } from './sides';
import { SUMS, Sum, powerOf, summed } from './summary';

/** A side's inputs are its summary, then these. */
enum Input {
  headStart = SUMS,
  busy,
  busyBriefly,
  pendingRow,
  pendingDrop,
  pendingPower,
  pairsLeft,
  fewPairsLeft,
  answers,
  outgrows,
  chokes,
  marginTime
}
const INPUTS: i32 = 36;
const HIDDEN: i32 = INPUTS;
/** Both sides' inputs at the last call of `odds`. */
export const SEEN = memory.data(2 * INPUTS * 4, 16);
/** Rows of HIDDEN: one for each input of a side, then of its opponent, then biases, outputs, and the inputs' direct weights. */
export const NETWORK = memory.data((2 * INPUTS + 3) * HIDDEN * 4, 16);
const ROW: i32 = HIDDEN * 4;
const FRAMES_A_PAIR: f32 = 46;

function put(at: usize, input: Input, amount: f32): void {
  store<f32>(at + 4 * input, amount);
}

function clamped(amount: f32): f32 {
  return max<f32>(-1, min<f32>(1, amount));
}

/** `busy` is how long the side must wait for its next pair, and `grace` how long after that its `pending` ojama is final. */
export function describe(
  seat: i32,
  summary: usize,
  headStart: i32,
  busy: i32,
  pending: i32,
  grace: i32,
  rate: i32
): void {
  const at = SEEN + seat * INPUTS * 4;
  for (let part = 0; part < SUMS * 4; part += 16) v128.store(at + part, v128.load(summary + part));
  const threat = min<f32>(2, powerOf(max(0, pending * rate - headStart)));
  const pairs: f32 = pending ? min<f32>(26, 1 + <f32>max(0, grace) / FRAMES_A_PAIR) : 0;
  const bare = summed(summary, Sum.barePower);
  // About two links in five pairs, as far as the puyos and the room go.
  const grown = min<f32>(
    min<f32>(bare + 0.04 * pairs, summed(summary, Sum.puyos) + 0.04 * pairs - 0.2),
    1.15
  );
  const room: f32 = 72.0 * (1.0 - summed(summary, Sum.height));
  put(at, Input.headStart, min<f32>(1, <f32>headStart / <f32>ALL_CLEAR_POINTS));
  put(at, Input.busy, <f32>min(busy, 1500) / 800);
  put(at, Input.busyBriefly, <f32>min(busy, 240) / 240);
  put(at, Input.pendingRow, <f32>min(pending, 6) / 6);
  put(at, Input.pendingDrop, <f32>min(pending, 30) / 30);
  put(at, Input.pendingPower, threat);
  put(at, Input.pairsLeft, pairs / 16);
  put(at, Input.fewPairsLeft, min<f32>(pairs, 5) / 5);
  put(at, Input.answers, pending ? clamped(4 * (summed(summary, Sum.power) - threat)) : 0);
  put(at, Input.outgrows, pending ? clamped(3 * (max(grown, bare) - threat)) : 0);
  put(at, Input.chokes, min<f32>(1, <f32>pending / max<f32>(1, room)));
  put(at, Input.marginTime, clamped(1.4 - <f32>rate / 50));
}

export function odds(): f32 {
  const zero = f32x4.splat(0);
  let total = zero;
  for (let part = 0; part < ROW; part += 16) {
    const weights = NETWORK + part;
    let mineOwn = v128.load(weights, 2 * INPUTS * ROW);
    let theirsOwn = mineOwn;
    let mineOther = zero;
    let theirsOther = zero;
    for (let input = 0; input < INPUTS; input++) {
      const mine = v128.load32_splat(SEEN + 4 * input);
      const theirs = v128.load32_splat(SEEN + 4 * input, INPUTS * 4);
      const own = v128.load(weights + input * ROW);
      const other = v128.load(weights + input * ROW, INPUTS * ROW);
      mineOwn = f32x4.add(mineOwn, f32x4.mul(mine, own));
      mineOther = f32x4.add(mineOther, f32x4.mul(theirs, other));
      theirsOwn = f32x4.add(theirsOwn, f32x4.mul(theirs, own));
      theirsOther = f32x4.add(theirsOther, f32x4.mul(mine, other));
    }
    const hidden = f32x4.sub(
      f32x4.pmax(zero, f32x4.add(mineOwn, mineOther)),
      f32x4.pmax(zero, f32x4.add(theirsOwn, theirsOther))
    );
    const lead = f32x4.sub(v128.load(SEEN + part), v128.load(SEEN + part, INPUTS * 4));
    total = f32x4.add(total, f32x4.mul(hidden, v128.load(weights, (2 * INPUTS + 1) * ROW)));
    total = f32x4.add(total, f32x4.mul(lead, v128.load(weights, (2 * INPUTS + 2) * ROW)));
  }
  return (
    f32x4.extract_lane(total, 0) +
    f32x4.extract_lane(total, 1) +
    f32x4.extract_lane(total, 2) +
    f32x4.extract_lane(total, 3)
  );
}
