// Learns the rival's chance of winning from its own rounds. docs/rival.md has the method, and the runs that made network.json.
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
import { TEMPER } from '../src/lib/search/rival/tempers.ts';
import { playBout, type Chooser } from './games/bout.ts';
import { POSITION, brierOf, fit } from './rival/fit.ts';
import { INPUTS, untrainedNetwork } from './rival/network.ts';
import { budgetFrom, firstChoice } from './rival/players.ts';

/** Seeds below this are left for measuring. */
const FIRST_SEED = 10_000;
const SEEDS = 55_000;
const PASSES = 2;
const RATE = 0.004;
const MOST_GENERATIONS = 24;

const [folder, generations, rounds, budget, shown] = process.argv.slice(2);
const kernel = await sharedKernel();
mkdirSync(folder, { recursive: true });
const network = readdirSync(folder).length ? NETWORK.slice() : untrainedNetwork();
const random = scatteredRandom(readdirSync(folder).length);

/** Each side has a mood for the round, and now and then a whim, so that attacks it would avoid are tried too. */
function explorer(): Chooser {
  const swing = (most: number): number => most * (random.below(201) / 100 - 1);
  const mood = { short: TEMPER.short + swing(0.15), long: TEMPER.long + swing(0.15) };
  return (situation) => {
    const whim = random.below(25) ? {} : { short: mood.short + 0.5, long: mood.long + 0.3 };
    const temper = { ...mood, ...whim, standing: 0.5, votes: 0.3 };
    return firstChoice(kernel, situation, { budget: budgetFrom(budget), network, temper }, random).placement;
  };
}

function positionsOfRound(): number[] {
  const { winner, turns } = playBout(FIRST_SEED + random.below(SEEDS), forBoth(explorer), Number(shown));
  if (winner === undefined) return [];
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
  const positions = latestPositions();
  for (let pass = 0; pass < PASSES; pass++) fit(network, positions, RATE, number * PASSES + pass);
  const weights = [...network].map((weight) => Math.round(weight / WEIGHT_UNIT));
  writeFileSync('src/lib/search/rival/network.json', JSON.stringify(weights));
}
