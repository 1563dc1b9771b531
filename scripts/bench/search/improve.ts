import { resolveChain } from '../../../src/lib/engine/chain.ts';
import { EMPTY_FIELD } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { DEFAULT_RULES as rules } from '../../../src/lib/engine/rules.ts';
import { pairSequence } from '../../../src/lib/engine/sequence.ts';
import { improve } from '../../../src/lib/search/repair/improve.ts';
import { suggest } from '../../../src/lib/search/coach/suggest.ts';
import { ms, percentile, report } from '../report.ts';

const [GAMES, MOVES] = [5, 28];

/** Times every field that the coach builds on its way to a long chain. */
export default async function (): Promise<void> {
  const times: number[] = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const pairs = pairSequence(seed);
    let field = EMPTY_FIELD;
    for (let move = 0; move < MOVES; move++) {
      const [{ placement }] = await suggest(field, pairs.slice(move, move + 2), { budget: 'quick' });
      field = resolveChain(landPair(field, pairs[move], placement).field, rules).field;
      const start = performance.now();
      await improve({ field, rules });
      times.push(performance.now() - start);
    }
  }
  report('Improve, median', ms(percentile(times, 0.5)));
  report('Improve, worst', ms(Math.max(...times)), 'under 300 ms');
}
