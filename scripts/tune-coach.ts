// Tunes the coach's weights with an evolution strategy: `npx tsx scripts/tune-coach.ts [generations]`.
// A set of weights is as good as the chains that a narrow beam builds with it from an empty field.
// It prints the mean after each generation; copy the last into src/lib/search/coach/weights.ts.
import { EMPTY_FIELD } from '../src/lib/engine/field.ts';
import { PLACEMENTS } from '../src/lib/engine/pair.ts';
import { scatteredRandom } from '../src/lib/engine/random.ts';
import { pairSequence } from '../src/lib/engine/sequence.ts';
import { findingFor, runBeam } from '../src/lib/search/coach/beam.ts';
import { newKernel } from '../src/lib/search/kernel/load-kernel.ts';
import { WEIGHTS, type Weights } from '../src/lib/search/coach/weights.ts';

/** The benchmark reports on seeds below this one. */
const FIRST_SEED = 20_000;
const [POPULATION, PARENTS, GAMES, WIDTH, MOVES] = [32, 8, 140, 5, 44];
/** `link` sets the scale. Splits cost time, which this measure does not see, and there is no opponent here. */
const FIXED = ['link', 'split', 'ojama', 'shortAttack', 'longTriggers'];

const kernel = await newKernel();
const random = scatteredRandom(1);
const names = Object.keys(WEIGHTS) as (keyof Weights)[];
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const normal = (): number => (mean(Array.from({ length: 12 }, () => random.below(65536) / 65536)) - 0.5) * 12;
const weightsOf = (values: number[]): Weights =>
  Object.fromEntries(names.map((name, at) => [name, Math.round(values[at])])) as Weights;

function bestScore(weights: Weights, seed: number): number {
  runBeam(kernel, EMPTY_FIELD, pairSequence(seed).slice(0, MOVES), {
    width: WIDTH,
    enough: 200_000,
    patience: 1,
    weights
  });
  return Math.max(...PLACEMENTS.map((placement) => findingFor(kernel, placement).score));
}

let centre = Object.values(WEIGHTS);
const spreads = names.map((name) =>
  FIXED.includes(name) ? 0 : name === 'points' ? 15 : 25 + 0.2 * Math.abs(WEIGHTS[name])
);
for (let generation = 0; generation < Number(process.argv[2] ?? 30); generation++) {
  const seeds = Array.from({ length: GAMES }, () => FIRST_SEED + random.below(65536 - FIRST_SEED));
  const steps = Array.from({ length: POPULATION / 2 }, () =>
    spreads.map((spread) => spread * normal() * 0.985 ** generation)
  );
  const ranked = steps
    .flatMap((step) => [1, -1].map((sign) => centre.map((value, at) => value + sign * step[at])))
    .map((values) => ({ values, fitness: mean(seeds.map((seed) => bestScore(weightsOf(values), seed))) }))
    .sort((a, b) => b.fitness - a.fitness);
  centre = centre.map((_, at) => mean(ranked.slice(0, PARENTS).map(({ values }) => values[at])));
  console.log(Math.round(mean(ranked.map(({ fitness }) => fitness))), JSON.stringify(weightsOf(centre)));
}
