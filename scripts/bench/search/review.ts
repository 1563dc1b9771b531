import { existsSync } from 'node:fs';
import { effectOf, linksAfter } from '../../../src/lib/search/account/effect.ts';
import { BASE_MOVES, FORM_MOVES, habitsOf } from '../../../src/lib/search/review/game-summary.ts';
import { review } from '../../../src/lib/search/review/review.ts';
import { GAMES_FILE, gamesFor, positionsOf } from '../../games/positions.ts';
import { percentile, report } from '../report.ts';

const GAMES = 40;

export default async function (): Promise<void> {
  if (!existsSync(GAMES_FILE)) return report("Top players' games", 'not measured: set GAMES to their file');
  const games = gamesFor('reporting').map((game) => positionsOf(game, Infinity));
  const slips: number[] = [];
  for (const moves of games.slice(0, GAMES))
    slips.push((await review(moves.slice(0, BASE_MOVES), {})).slips.length);
  report(
    `Slips in the first 15 moves of ${GAMES} games: median, most`,
    `${percentile(slips, 0.5)}, ${Math.max(...slips)}`,
    'a median of 2'
  );

  const habits = games.map((moves) => {
    const effects = moves.map((move) => effectOf(move, move.placement));
    return habitsOf(
      effects.slice(0, FORM_MOVES),
      effects.reduce((a, b) => (linksAfter(b) >= linksAfter(a) ? b : a))
    );
  });
  const forms = habits.flatMap(({ form }) => form?.move ?? []);
  const splits = habits.reduce((sum, game) => sum + game.splits, 0) / habits.length;
  report(`Habits in ${games.length} games: splits`, splits.toFixed(3));
  report(
    '  median recovery rate',
    percentile(
      habits.map(({ recovery }) => recovery),
      0.5
    ).toFixed(3)
  );
  report(`  median move of a form, in the ${forms.length} with one`, String(percentile(forms, 0.5)));
}
