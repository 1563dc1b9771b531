import { existsSync } from 'node:fs';
import { resolveChain } from '../../../src/lib/engine/chain.ts';
import type { Field } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { TSU_RULES } from '../../../src/lib/engine/rules.ts';
import { mainChain } from '../../../src/lib/reading/main-chain.ts';
import { intendedChain, netLinks, plausibleChain } from '../../../src/lib/search/intended-chain.ts';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { GAMES_FILE, gamesFor, positionsOf, type Game } from '../../games/positions.ts';
import { ms, percentile, report, whole } from '../report.ts';

/** The last ten fields that the player saw before first firing eight links or more. */
function fieldsBeforeFiring(game: Game): Field[] {
  const positions = positionsOf(game, Infinity);
  const firing = positions.findIndex(
    ({ field, pairs, placement }) =>
      resolveChain(landPair(field, pairs[0], placement).field, TSU_RULES).links.length >= 8
  );
  return positions.slice(Math.max(0, firing - 9), firing + 1).map(({ field }) => field);
}

export default async function intended(): Promise<void> {
  if (!existsSync(GAMES_FILE)) return report('The intended chain', `skipped: ${GAMES_FILE} is missing`);
  const kernel = await sharedKernel();
  const fields = (['learning', 'tuning', 'reporting'] as const).flatMap(gamesFor).flatMap(fieldsBeforeFiring);
  const read = fields.map((field) => {
    const start = performance.now();
    const found = intendedChain(kernel, field, TSU_RULES);
    const time = performance.now() - start;
    const { chain, trigger } = mainChain(field, TSU_RULES);
    const main = chain.links.length - (trigger?.count ?? 0) / 4;
    const shown = Math.max(main, netLinks(plausibleChain(kernel, field, TSU_RULES)));
    return { time, net: netLinks(found), short: Number(found.chain.links.length <= 3), main, shown };
  });
  const mean = (part: keyof (typeof read)[0]): number =>
    read.reduce((sum, one) => sum + one[part], 0) / read.length;
  const times = read.map(({ time }) => time);
  report(`Net links on ${whole(fields.length)} unfinished fields`, mean('net').toFixed(2), '9.0');
  report('The same of what the editor may offer', mean('shown').toFixed(2));
  report('The same of the main chain', mean('main').toFixed(2));
  report('Read as three links or fewer', `${(100 * mean('short')).toFixed(2)}%`, '1%');
  report('Time: median, 95th', `${ms(percentile(times, 0.5))}, ${ms(percentile(times, 0.95))}`, '30 ms');
}
