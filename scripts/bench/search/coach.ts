import { existsSync } from 'node:fs';
import { sharedKernel } from '../../../src/lib/search/kernel/load-kernel.ts';
import { STYLES, type Style } from '../../../src/lib/search/coach/styles.ts';
import { suggest } from '../../../src/lib/search/coach/suggest.ts';
import { GAMES_FILE, gamesFor, outcomeOf, positionsOf } from '../../games/positions.ts';
import { soloGame, type SoloGame } from '../../games/solo.ts';
import { ms, report, whole } from '../report.ts';

/** The styles were tuned on seeds from 20,000 up. */
const SEEDS = Number(process.env.SEEDS ?? 100);
const CHOSEN = (process.env.STYLES?.split(',') as Style[] | undefined) ?? STYLES;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (values: (number | boolean)[]): string => `${(100 * mean(values.map(Number))).toFixed(1)}%`;

const MEASURES = {
  'a GTR at move 15': (game) => game.gtr,
  'four links of its form by move 20': (game) => game.form,
  'splits in the first 15 moves': (game) => game.splits / 15,
  'a tower': (game) => game.tower,
  '10 links or more': (game) => game.links >= 10,
  '100,000 points or more': (game) => game.score >= 100_000,
  'first hints with a general reason': (game) => game.general / game.times.length,
  choked: (game) => game.choked
} satisfies Record<string, (game: SoloGame) => number | boolean>;

const TARGETS: Record<Style, Partial<Record<keyof typeof MEASURES, string>>> = {
  gtr: {
    'a GTR at move 15': '90%',
    'splits in the first 15 moves': 'at most 13%',
    'a tower': 'at most 20%',
    '10 links or more': '95%',
    '100,000 points or more': '60%',
    choked: 'at most 2%',
    'first hints with a general reason': 'at most 10%'
  },
  stairs: { 'four links of its form by move 20': '80%' },
  sandwich: { 'four links of its form by move 20': '80%' },
  natural: { 'splits in the first 15 moves': '', 'a tower': '', '10 links or more': '90%' },
  free: { '10 links or more': '99%', '100,000 points or more': '85%', choked: 'at most 2%' }
};

/** The styles take turns, so that a busy spell slows them alike. A form that is judged at move 20 stops there. */
async function playSoloGames(): Promise<void> {
  const games = new Map(CHOSEN.map((style) => [style, [] as SoloGame[]]));
  for (let seed = 0; seed < SEEDS; seed++)
    for (const [style, played] of games)
      played.push(await soloGame(seed, style, '10 links or more' in TARGETS[style] ? 100 : 20));

  const timeOf = (style: Style): number => mean((games.get(style) ?? []).flatMap((game) => game.times));
  for (const [style, played] of games) {
    const ratio = games.has('free') ? `, ${(timeOf(style) / timeOf('free')).toFixed(2)} of free's` : '';
    report(
      `${style}, ${SEEDS} solo games: CPU time a move`,
      ms(timeOf(style)) + ratio,
      "at most 1.5 of free's"
    );
    for (const [measure, target] of Object.entries(TARGETS[style]))
      report(
        `  ${measure}`,
        percent(played.map((game) => MEASURES[measure as keyof typeof MEASURES](game))),
        target
      );
  }
}

async function compareWithPlayers(): Promise<void> {
  if (!existsSync(GAMES_FILE))
    return report('Agreement with top players', 'not measured: set GAMES to their games');
  const ranks: number[] = [];
  for (const played of gamesFor('reporting')
    .slice(0, 3 * SEEDS)
    .flatMap((game) => positionsOf(game, 15).slice(3))) {
    const ranked = await suggest(played.field, played.pairs, { style: 'natural' });
    const outcomes = [...new Set(ranked.map(({ placement }) => outcomeOf(played, placement)))];
    ranks.push(outcomes.indexOf(outcomeOf(played, played.placement)));
  }
  report(
    `natural, ${whole(ranks.length)} positions: a top player's move is first`,
    percent(ranks.map((rank) => rank === 0)),
    '38%'
  );
  report('  among the first three', percent(ranks.map((rank) => rank >= 0 && rank < 3)), '68%');
}

export default async function (): Promise<void> {
  await playSoloGames();
  if (CHOSEN.includes('natural')) await compareWithPlayers();
  const megabytes = (await sharedKernel()).memory.buffer.byteLength / 1e6;
  report(
    "The kernel's memory, and Node's heap",
    `${megabytes.toFixed(1)} MB, ${whole(process.memoryUsage().heapUsed / 1e6)} MB`,
    'under 64 MB'
  );
}
