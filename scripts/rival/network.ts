// The kernel's network of assembly/odds.ts, with its slopes, so that it can be fitted.
import { scatteredRandom } from '../../src/lib/engine/random.ts';

export const INPUTS = 36;
const HIDDEN = INPUTS;
const BIASES = 2 * INPUTS * HIDDEN;
const OUTPUTS = BIASES + HIDDEN;
const DIRECT = OUTPUTS + HIDDEN;
export const WEIGHT_COUNT = DIRECT + INPUTS;

/** Small weights at random, and a first hunch by input: puyos and chains are good, and ojama and height are bad. */
export function untrainedNetwork(): Float32Array {
  const random = scatteredRandom(1);
  const network = Float32Array.from({ length: WEIGHT_COUNT }, (_, at) =>
    at < DIRECT ? (random.below(2001) / 1000 - 1) * (at < BIASES ? 0.2 : 0.05) : 0
  );
  const hunches = { 0: 1, 1: -1.5, 5: -0.5, 6: -1, 11: 1.5, 16: 1, 24: 0.4, 28: -0.5, 29: -2 };
  for (const [input, weight] of Object.entries(hunches)) network[DIRECT + Number(input)] = weight;
  return network;
}

const mine = new Float32Array(HIDDEN);
const theirs = new Float32Array(HIDDEN);

/** `seen` holds the inputs of one side at `at`, and then those of the other. */
export function oddsOf(network: Float32Array, seen: Float32Array, at: number): number {
  let odds = 0;
  for (let unit = 0; unit < HIDDEN; unit++) mine[unit] = theirs[unit] = network[BIASES + unit];
  for (let input = 0; input < INPUTS; input++) {
    const own = seen[at + input];
    const other = seen[at + INPUTS + input];
    if (own === 0 && other === 0) continue;
    odds += network[DIRECT + input] * (own - other);
    for (let unit = 0, row = input * HIDDEN; unit < HIDDEN; unit++) {
      const asOwn = network[row + unit];
      const asOther = network[row + INPUTS * HIDDEN + unit];
      mine[unit] += own * asOwn + other * asOther;
      theirs[unit] += other * asOwn + own * asOther;
    }
  }
  for (let unit = 0; unit < HIDDEN; unit++)
    odds += network[OUTPUTS + unit] * (Math.max(0, mine[unit]) - Math.max(0, theirs[unit]));
  return odds;
}

/** Adds `error` times the slopes of the last call of `oddsOf`. */
export function addSlopes(
  network: Float32Array,
  seen: Float32Array,
  at: number,
  error: number,
  slopes: Float32Array
): void {
  for (let unit = 0; unit < HIDDEN; unit++) {
    slopes[OUTPUTS + unit] += error * (Math.max(0, mine[unit]) - Math.max(0, theirs[unit]));
    mine[unit] = mine[unit] > 0 ? error * network[OUTPUTS + unit] : 0;
    theirs[unit] = theirs[unit] > 0 ? -error * network[OUTPUTS + unit] : 0;
    slopes[BIASES + unit] += mine[unit] + theirs[unit];
  }
  for (let input = 0; input < INPUTS; input++) {
    const own = seen[at + input];
    const other = seen[at + INPUTS + input];
    if (own === 0 && other === 0) continue;
    slopes[DIRECT + input] += error * (own - other);
    for (let unit = 0, row = input * HIDDEN; unit < HIDDEN; unit++) {
      slopes[row + unit] += own * mine[unit] + other * theirs[unit];
      slopes[row + INPUTS * HIDDEN + unit] += other * mine[unit] + own * theirs[unit];
    }
  }
}
