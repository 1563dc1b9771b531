import { Bench } from 'tinybench';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { EMPTY_FIELD, type Field } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { legalPlacements } from '../../../src/lib/engine/movement.ts';
import type { Pair } from '../../../src/lib/engine/pair.ts';
import { DEFAULT_RULES } from '../../../src/lib/engine/rules.ts';
import { pairSequence } from '../../../src/lib/engine/sequence.ts';
import { bytesAt, loadField, loadPairs } from '../../../src/lib/search/kernel/codec.ts';
import { newKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { suggest } from '../../../src/lib/search/coach/suggest.ts';
import { triggerMap } from '../../../src/lib/search/coach/trigger-map.ts';
import { EXAMPLES } from '../../../src/lib/study/examples.ts';
import { ms, percentile, report, whole } from '../report.ts';

const MOVES_TO_MID_GAME = 18;

async function halfBuilt(seed: number): Promise<{ field: Field; pairs: Pair[] }> {
  const pairs = pairSequence(seed);
  let field = EMPTY_FIELD;
  for (let move = 0; move < MOVES_TO_MID_GAME; move++) {
    const [{ placement }] = await suggest(field, pairs.slice(move, move + 2), {
      budget: { width: 10, depth: 6, queues: 2 }
    });
    field = resolveChain(landPair(field, pairs[move], placement).field, DEFAULT_RULES).field;
  }
  return { field, pairs: pairs.slice(MOVES_TO_MID_GAME, MOVES_TO_MID_GAME + 3) };
}

/** `work` does `count` things. */
function perSecond(count: number, work: () => void): string {
  const [task] = new Bench({ time: 1000 }).add('', work).runSync();
  return 'latency' in task.result ? whole((1000 * count) / task.result.latency.mean) : 'failed';
}

export default async function (): Promise<void> {
  const kernel = await newKernel();
  loadField(kernel, EXAMPLES.long);
  const thousandChains = (): void => {
    for (let run = 0; run < 1000; run++) kernel.resolveField();
  };
  report('19-chains a second, fully scored', perSecond(1000, thousandChains), '400,000');
  report(
    '  the plain engine',
    perSecond(1, () => resolveChain(EXAMPLES.long, DEFAULT_RULES))
  );

  const games = [];
  for (let seed = 0; seed < 100; seed++) games.push(await halfBuilt(seed));
  const landed = games.flatMap(({ field, pairs }) =>
    legalPlacements(field).map((placement) => landPair(field, pairs[0], placement).field)
  );
  const [fieldBytes, pairBytes] = [kernel.FIELD, kernel.PAIRS].map(({ value }) => bytesAt(kernel, value));
  const encoded = games.map(({ field, pairs }) => {
    loadField(kernel, field);
    loadPairs(kernel, pairs);
    return { field: fieldBytes.slice(0, 48), pair: pairBytes[0] };
  });
  const everyPlacement = (): void =>
    encoded.forEach(({ field, pair }) => {
      fieldBytes.set(field);
      pairBytes[0] = pair;
      kernel.playEveryMove();
    });
  const popping =
    landed.filter((field) => resolveChain(field, DEFAULT_RULES).links.length).length / landed.length;
  report(
    `Mid-game fields a second (${whole(100 * popping)}% pop)`,
    perSecond(landed.length, everyPlacement),
    '4,000,000'
  );
  report(
    '  the plain engine',
    perSecond(landed.length, () => landed.forEach((field) => resolveChain(field, DEFAULT_RULES)))
  );

  const times = games.map(({ field, pairs }) => {
    const start = performance.now();
    triggerMap(kernel, { field, pairs, rules: DEFAULT_RULES });
    return performance.now() - start;
  });
  report(
    'Trigger map, with three pairs and all warnings',
    `median ${ms(percentile(times, 0.5))}, 95% ${ms(percentile(times, 0.95))}`,
    'under 2 ms'
  );
}
