// Learns the rival's chance of winning, and its temper, from its own rounds. docs/rival.md has the method, and the runs behind the files that it writes.
// tsx scripts/learn-rival.ts FOLDER GENERATIONS ROUNDS BUDGET PAIRS_SHOWN. The folder keeps the rounds; an empty one starts afresh.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scatteredRandom } from '../src/lib/engine/random.ts';
import { forBoth } from '../src/lib/engine/seat.ts';
import { turnedRound } from '../src/lib/game/situation.ts';
import { floatsAt } from '../src/lib/search/kernel/codec.ts';
import { sharedKernel } from '../src/lib/search/kernel/load-kernel.ts';
import { chanceAtAGlance } from '../src/lib/search/rival/advise.ts';
import { NETWORK, WEIGHT_UNIT } from '../src/lib/search/rival/network.ts';
import { TEMPER, type Temper } from '../src/lib/search/rival/tempers.ts';
import { firstChoice } from '../src/lib/search/rival/first-choice.ts';
import { playBout, type Chooser } from './games/bout.ts';
import { POSITION, brierOf, fit } from './rival/fit.ts';
import { INPUTS, untrainedNetwork } from './rival/network.ts';
import { budgetFrom } from './rival/budget.ts';
import { moved, nudgeOf, rounded } from './rival/tuning.ts';

/** Seeds below this are left for measuring. */
const FIRST_SEED = 10_000;
const SEEDS = 55_000;
const WHIM_EVERY = 40;
const STEP = 0.006;
const RATE = 0.003;
const MOST_GENERATIONS = 14;

const [folder, generations, rounds, budget, shown] = process.argv.slice(2);
const kernel = await sharedKernel();
mkdirSync(folder, { recursive: true });
const network = readdirSync(folder).length ? NETWORK.slice() : untrainedNetwork();
let temper = TEMPER;
const random = scatteredRandom(readdirSync(folder).length);

/** Now and then it has a whim, so that attacks that it would avoid are tried too. */
function explorer(mood: Temper): Chooser {
  const whim = { ...mood, short: mood.short + 0.5, long: mood.long + 0.3 };
  return (situation) => {
    const options = { budget: budgetFrom(budget), network, temper: random.below(WHIM_EVERY) ? mood : whim };
    return firstChoice(kernel, situation, options, random);
  };
}

function positionsOfRound(): number[] {
  const nudge = nudgeOf(temper, random);
  const players = forBoth((seat) => explorer(moved(temper, nudge, seat ? -1 : 1)));
  const { winner, turns } = playBout(FIRST_SEED + random.below(SEEDS), players, Number(shown));
  if (winner === undefined) return [];
  temper = moved(temper, nudge, winner ? -STEP : STEP);
  const positions = turns.flatMap(({ seat, situation }) => {
    const chance = chanceAtAGlance(kernel, seat === winner ? situation : turnedRound(situation), network);
    // A side that is choked already is not shown to the network.
    return Math.min(chance, 1 - chance) < 2e-4
      ? []
      : [...floatsAt(kernel, kernel.SEEN.value).subarray(0, 2 * INPUTS), 0];
  });
  return positions.with(-1, 1);
}

function latestPositions(): Float32Array {
  const names = readdirSync(folder).sort();
  const latest = names.slice(-Math.min(MOST_GENERATIONS, 1 + Math.ceil(0.6 * names.length)));
  return new Float32Array(
    new Uint8Array(Buffer.concat(latest.map((name) => readFileSync(join(folder, name))))).buffer
  );
}

for (let left = Number(generations); left; left--) {
  const number = readdirSync(folder).length;
  const played = Array.from({ length: Number(rounds) }, () =>
    Buffer.from(Float32Array.from(positionsOfRound()).buffer)
  );
  const fresh = new Float32Array(new Uint8Array(Buffer.concat(played)).buffer);
  const moves = fresh.length / POSITION / Number(rounds);
  console.log(
    `Generation ${number}: ${moves.toFixed(0)} moves a round, Brier score ${brierOf(network, fresh).toFixed(4)}`
  );
  writeFileSync(join(folder, String(number).padStart(4, '0')), fresh);
  fit(network, latestPositions(), RATE, number);
  const weights = [...network].map((weight) => Math.round(weight / WEIGHT_UNIT));
  writeFileSync('src/lib/search/rival/network.json', JSON.stringify(weights));
  writeFileSync('src/lib/search/rival/temper.json', JSON.stringify(rounded(temper)));
}
