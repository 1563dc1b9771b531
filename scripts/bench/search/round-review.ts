import { chapterOfRound } from '../../../src/lib/match/rounds.ts';
import { playOut } from '../../games/play-out.ts';
import type { Chapter } from '../../../src/lib/study/study.ts';
import { newStudy } from '../../../src/lib/study/view.ts';
import { report } from '../report.ts';
import { studyUrl, withPage } from '../site.ts';

const MOVES = 120;
const ROUNDS = 3;

/** The first rounds between two levels that last long enough, each cut to that many moves. */
async function longRounds(): Promise<Chapter[]> {
  const rounds: Chapter[] = [];
  for (let seed = 0; rounds.length < ROUNDS; seed++) {
    const { match } = await playOut({ seed, colours: 4, startRate: 70, marginStart: 96 }, [
      { level: 'expert' },
      { level: 'expert' }
    ]);
    const chapter = chapterOfRound(match, '', ['', '']);
    const last = chapter.tree.filter(({ move }) => move.kind === 'pair')[MOVES - 1];
    if (last) rounds.push({ ...chapter, tree: chapter.tree.slice(0, chapter.tree.indexOf(last) + 1) });
  }
  return rounds;
}

export default async function (): Promise<void> {
  const seconds: string[] = [];
  for (const chapter of await longRounds())
    await withPage(async (page) => {
      await page.addInitScript(`Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })`);
      await page.goto(studyUrl('/match/', newStudy([chapter])));
      await page.getByRole('tab', { name: 'Review' }).click();
      await page.getByRole('button', { name: 'Review this round' }).click();
      const start = performance.now();
      await page.getByRole('combobox', { name: 'Turning points' }).waitFor({ timeout: 0 });
      seconds.push(((performance.now() - start) / 1000).toFixed(1));
    });
  report(`Reviewing ${ROUNDS} rounds of ${MOVES} moves, in two workers`, `${seconds.join(', ')} s`, '20 s');
}
