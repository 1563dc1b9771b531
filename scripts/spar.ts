// Plays the rival against itself with one thing changed: tsx scripts/spar.ts ROUNDS BUDGET CHANGE… Each change is a temper as JSON.
import { scatteredRandom } from '../src/lib/engine/random.ts';
import type { Seat } from '../src/lib/engine/seat.ts';
import { sharedKernel } from '../src/lib/search/kernel/load-kernel.ts';
import type { RivalOptions } from '../src/lib/search/rival/advise.ts';
import { firstChoice } from '../src/lib/search/rival/first-choice.ts';
import { playBout, type Chooser } from './games/bout.ts';
import { budgetFrom } from './rival/budget.ts';

const FIRST_SEED = 10_000;

const [rounds, size, ...changes] = process.argv.slice(2);
const kernel = await sharedKernel();
const random = scatteredRandom(1);
const playerWith =
  (options: RivalOptions): Chooser =>
  (situation) =>
    firstChoice(kernel, situation, options, random);

for (const change of changes) {
  const { budget = size, ...temper } = JSON.parse(change);
  const [changed, usual] = [
    playerWith({ budget: budgetFrom(budget), temper }),
    playerWith({ budget: budgetFrom(size) })
  ];
  let wins = 0;
  for (let round = 0; round < Number(rounds); round++) {
    const seat = (round % 2) as Seat;
    wins += Number(playBout(FIRST_SEED + round, seat ? [usual, changed] : [changed, usual]).winner === seat);
  }
  console.log(`${change} won ${wins} of ${rounds}`);
}
