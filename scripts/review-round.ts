// Prints the review of a round: `npx tsx scripts/review-round.ts FILE` for each match in a file that holds a study or
// its URL, or `… club expert 7` for a round that two levels play on that seed.
import { readFileSync } from 'node:fs';
import { rowsOfField } from '../src/lib/engine/field.ts';
import { DEFAULT_RATE, MARGIN_START } from '../src/lib/engine/scoring/ojama.ts';
import { readStudy } from '../src/lib/formats/read-study.ts';
import { trayDue } from '../src/lib/search/race/drops.ts';
import { waitingIn } from '../src/lib/game/tray.ts';
import { madeMovesOf } from '../src/lib/match/made-moves.ts';
import { chapterOfRound } from '../src/lib/match/rounds.ts';
import { endOf, timelineOf } from '../src/lib/match/timeline.ts';
import { judgeMove } from '../src/lib/search/review/round/judge.ts';
import { turningPoints, type TurningPoint } from '../src/lib/search/review/round/turning-points.ts';
import type { LevelName } from '../src/lib/search/rival/levels.ts';
import { playOut } from './games/play-out.ts';
import { isMatch, type Chapter } from '../src/lib/study/study.ts';
import { ROOT, lineThrough } from '../src/lib/study/tree.ts';
import { isDoubtful } from '../src/lib/vision/video/doubts.ts';
import type { Placement } from '../src/lib/engine/pair.ts';

// The page's own words are printed. To choose their language, it needs these two of Svelte and the browser.
Object.defineProperties(globalThis, {
  $state: { value: (state: unknown) => state },
  navigator: { value: { languages: ['en'] } }
});
const { t } = await import('../src/lib/ui/pages/match/review/text.ts');
const { faultText } = await import('../src/lib/ui/pages/match/review/wording.ts');

async function chaptersOf([first, second, seed = '0']: string[]): Promise<Chapter[]> {
  if (second) {
    const rules = {
      seed: Number(seed),
      colours: 4,
      startRate: DEFAULT_RATE,
      marginStart: MARGIN_START
    } as const;
    const { match } = await playOut(rules, [{ level: first as LevelName }, { level: second as LevelName }]);
    return [chapterOfRound(match, `Seed ${seed}`, [first, second])];
  }
  const read = readStudy(readFileSync(first, 'utf8'));
  if (!read.ok) throw new Error(read.error.message);
  return read.value.study.chapters.filter(isMatch);
}

function printPoint(point: TurningPoint, name: string): void {
  const { move, chances, fault } = point;
  const { own, opponent } = move.situation;
  const lineText = (side: 'played' | 'better', placements: Placement[]): string => {
    const { fired } = point[side];
    const signs = placements.map(({ column, direction }) => `${column}-${direction}`).join(' ');
    return `${t[side]}: ${signs} ${fired ? `(${t.fired(fired.links, fired.ojama)}) ` : ''}${Math.round(100 * chances[side])}%`;
  };
  console.log(`\n${t.kinds[fault.kind]}: ${t.move(name, move.number)}. ${faultText(point)}`);
  console.log(`  ${lineText('played', [move.placement])}   ${lineText('better', point.better.placements)}`);
  const fields = [own, opponent].map(({ field }) => rowsOfField(field).toReversed());
  console.log(
    `  ${own.pairs.join(' ').padEnd(12)}${opponent.pairs.join(' ')}   due: ${waitingIn(trayDue(move.situation))}`
  );
  for (let row = Math.max(...fields.map(({ length }) => length)) - 1; row >= 0; row--)
    console.log(`  ${fields.map((rows) => rows[row] ?? '......').join('      ')}`);
}

for (const chapter of await chaptersOf(process.argv.slice(2))) {
  const timeline = timelineOf(chapter, lineThrough(chapter.tree, ROOT));
  const names = chapter.sides.map(({ name }, seat) => name ?? `Player ${seat + 1}`);
  const { winner } = endOf(timeline);
  const moves = madeMovesOf(timeline, isDoubtful);
  console.log(
    `== ${chapter.title}: ${moves.length} moves${typeof winner === 'number' ? `, won by ${names[winner]}` : ''}`
  );
  const points = await turningPoints(moves, judgeMove);
  for (const point of points) printPoint(point, names[point.move.seat]);
  if (!points.length) console.log(t.none);
}
