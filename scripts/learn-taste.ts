// Learns src/lib/search/coach/taste.json from top players' games: `GAMES=games.json npx tsx scripts/learn-taste.ts`.
// It is a softmax over the placements of one pair, on the traits that the kernel lists, fitted by AdaGrad.
import { writeFileSync } from 'node:fs';
import { distinctPlacements, isSameDrop } from '../src/lib/search/coach/placements.ts';
import { scatteredRandom } from '../src/lib/engine/random.ts';
import { lanesAt, loadField, loadPairs, moveOf } from '../src/lib/search/kernel/codec.ts';
import { newKernel } from '../src/lib/search/kernel/load-kernel.ts';
import { TASTE_UNIT } from '../src/lib/search/coach/taste.ts';
import { gamesFor, positionsOf, type Played } from './games/positions.ts';

const [MOVES, EPOCHS, RATE, DAMPING] = [20, 5, 0.07, 3];

interface Example {
  choices: Uint16Array[];
  chosen: number;
}

const random = scatteredRandom(1);
const kernel = await newKernel();
const weights = new Float32Array(kernel.TRAIT_COUNT.value);
const squares = new Float32Array(weights.length).fill(DAMPING);
const slopes = new Float32Array(weights.length);

function exampleOf({ field, pairs, placement }: Played): Example {
  loadField(kernel, field);
  loadPairs(kernel, pairs);
  const placements = distinctPlacements(field, pairs[0]);
  // It is also used with fewer pairs in view.
  const inView = [1, 2][random.below(8)] ?? pairs.length;
  const traits = lanesAt(kernel, kernel.TRAITS.value);
  return {
    choices: placements.map((choice) => traits.slice(0, kernel.listTraits(moveOf(choice), inView))),
    chosen: placements.findIndex((choice) => isSameDrop(pairs[0], choice, placement))
  };
}

const examplesFor = (use: 'learning' | 'tuning'): Example[] =>
  gamesFor(use).flatMap((game) =>
    positionsOf(game, MOVES)
      .map(exampleOf)
      .filter(({ chosen }) => chosen >= 0)
  );

function chancesOf({ choices }: Example): number[] {
  const odds = choices.map((traits) => {
    let sum = 0;
    for (const trait of traits) sum += weights[trait];
    return Math.exp(sum);
  });
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

function learn(example: Example): void {
  chancesOf(example).forEach((chance, choice) => {
    const error = Number(choice === example.chosen) - chance;
    for (const trait of example.choices[choice]) slopes[trait] += error;
  });
  for (const traits of example.choices)
    for (const trait of traits) {
      if (!slopes[trait]) continue;
      squares[trait] += slopes[trait] ** 2;
      weights[trait] += (RATE * slopes[trait]) / Math.sqrt(squares[trait]);
      slopes[trait] = 0;
    }
}

const [learning, tuning] = [examplesFor('learning'), examplesFor('tuning')];
for (let epoch = 1; epoch <= EPOCHS; epoch++) {
  random.shuffled(learning).forEach(learn);
  const loss = tuning.reduce((sum, example) => sum - Math.log(chancesOf(example)[example.chosen]), 0);
  console.log(`Epoch ${epoch}: ${(loss / tuning.length).toFixed(4)} nats a move on the tuning games`);
}
writeFileSync(
  'src/lib/search/coach/taste.json',
  JSON.stringify([...weights].map((weight) => Math.round(weight / TASTE_UNIT)))
);
