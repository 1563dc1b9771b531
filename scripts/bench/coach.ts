import { resolveChain } from '../../src/lib/engine/chain.ts';
import { EMPTY_FIELD } from '../../src/lib/engine/field.ts';
import { landPair } from '../../src/lib/engine/landing.ts';
import { isChoked } from '../../src/lib/engine/movement.ts';
import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { pairSequence } from '../../src/lib/engine/sequence.ts';
import { sharedKernel } from '../../src/lib/search/load-kernel.ts';
import { suggest } from '../../src/lib/search/suggest.ts';
import { ms, percentile, report, whole } from './report.ts';

const [GAMES, MOST_MOVES, ENDING_SCORE] = [100, 100, 80_000];

/** The coach sees the pair in hand and the next, and its first choice is always played. */
async function soloGame(
  seed: number
): Promise<{ links: number; score: number; choked: boolean; times: number[] }> {
  const pairs = pairSequence(seed);
  const game = { links: 0, score: 0, choked: false, times: [] as number[] };
  let field = EMPTY_FIELD;
  for (let move = 0; move < MOST_MOVES && game.score < ENDING_SCORE && !game.choked; move++) {
    const start = performance.now();
    const [{ placement }] = await suggest(field, pairs.slice(move, move + 2));
    game.times.push(performance.now() - start);
    const chain = resolveChain(landPair(field, pairs[move], placement).field, DEFAULT_RULES);
    field = chain.field;
    if (chain.score > game.score) Object.assign(game, { score: chain.score, links: chain.links.length });
    game.choked = isChoked(field);
  }
  return game;
}

export default async function (): Promise<void> {
  const games: Awaited<ReturnType<typeof soloGame>>[] = [];
  for (let seed = 0; seed < GAMES; seed++) games.push(await soloGame(seed));
  const share = (test: (game: (typeof games)[number]) => boolean): string =>
    `${whole((100 * games.filter(test).length) / GAMES)}%`;
  const times = games.flatMap((game) => game.times);
  const megabytes = (await sharedKernel()).memory.buffer.byteLength / 1e6;

  report(
    'A move at the default strength',
    `median ${ms(percentile(times, 0.5))}, 95% ${ms(percentile(times, 0.95))}`,
    'about 100 ms'
  );
  report(
    "The kernel's memory, and Node's heap",
    `${megabytes.toFixed(1)} MB, ${whole(process.memoryUsage().heapUsed / 1e6)} MB`,
    'under 64 MB'
  );
  report(
    `${GAMES} solo games: 10 links or more`,
    share(({ links }) => links >= 10),
    '90%'
  );
  report(
    '  100,000 points or more',
    share(({ score }) => score >= 100_000),
    '55%'
  );
  report(
    '  choked',
    share(({ choked }) => choked),
    'at most 2%'
  );
  report('  ama as stated, at 715 ms a move', '83%, 58%, 17%');
  report('  ama as stated, at 44 ms a move', '88%, 48%, 10%');
}
