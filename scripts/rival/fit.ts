// Fits the network to rounds by temporal differences: each position learns from the result, and from the positions after it.
import { chanceOf } from '../../src/lib/search/rival/weigh.ts';
import { scatteredRandom } from '../../src/lib/engine/random.ts';
import { INPUTS, WEIGHT_COUNT, addSlopes, oddsOf } from './network.ts';

/** A position is both sides' inputs, the winner's first, and then 1 if it is the last of its round. */
export const POSITION = 2 * INPUTS + 1;

/** The share of a position's target that comes from later than the next position. */
const LAMBDA = 0.9;
const BATCH = 128;
const DECAY = 0.02;

function targetsOf(network: Float32Array, positions: Float32Array): { targets: Float32Array; brier: number } {
  const targets = new Float32Array(positions.length / POSITION);
  let [later, squares] = [1, 0];
  for (let number = targets.length - 1; number >= 0; number--) {
    const at = number * POSITION;
    const chance = chanceOf(oddsOf(network, positions, at));
    targets[number] = positions[at + 2 * INPUTS] ? 1 : later;
    later = LAMBDA * targets[number] + (1 - LAMBDA) * chance;
    squares += (1 - chance) ** 2;
  }
  return { targets, brier: squares / targets.length };
}

export const brierOf = (network: Float32Array, positions: Float32Array): number =>
  targetsOf(network, positions).brier;

/** One pass of Adam over half of the positions, drawn at random, with a rate that falls to 0. */
export function fit(network: Float32Array, positions: Float32Array, rate: number, seed: number): void {
  const { targets } = targetsOf(network, positions);
  const random = scatteredRandom(seed);
  const [slopes, means, squares] = [0, 0, 0].map(() => new Float32Array(WEIGHT_COUNT));
  const steps = Math.ceil(targets.length / BATCH / 2);
  for (let step = 1; step <= steps; step++) {
    for (let nth = 0; nth < BATCH; nth++) {
      const number = (random.below(0x10000) * 0x10000 + random.below(0x10000)) % targets.length;
      const error = targets[number] - chanceOf(oddsOf(network, positions, number * POSITION));
      addSlopes(network, positions, number * POSITION, error, slopes);
    }
    const now = rate * Math.min(step / 20, 1 - step / steps);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      means[at] = 0.9 * means[at] + 0.1 * slopes[at];
      squares[at] = 0.99 * squares[at] + 0.01 * slopes[at] ** 2;
      network[at] +=
        now * (means[at] / (Math.sqrt(squares[at] / (1 - 0.99 ** step)) + 1e-3) - DECAY * network[at]);
    }
    slopes.fill(0);
  }
}
