import { pairMove } from '../../src/lib/engine/move.ts';
import type { Page } from '@playwright/test';
import { isChoked, legalPlacements } from '../../src/lib/engine/movement.ts';
import { scatteredRandom } from '../../src/lib/engine/random.ts';
import { Replay } from '../../src/lib/study/replay.ts';
import { makeChapter, setupOf } from '../../src/lib/study/study.ts';
import { ROOT, addMove } from '../../src/lib/study/tree.ts';
import { newStudy, type ViewedStudy } from '../../src/lib/study/view.ts';
import { ms, percentile, report, whole } from './report.ts';
import { studyUrl, withPage } from './site.ts';

/** Random lines of up to 25 moves, branching off each other. */
function studyWith(moves: number): ViewedStudy {
  const chapter = makeChapter({ deal: { seed: 1, colours: 4 } });
  const [replay, random] = [new Replay(setupOf(chapter)), scatteredRandom(1)];
  let { tree } = chapter;
  for (let id = ROOT; tree.length < moves;) {
    const position = replay.positionAt(tree, id);
    if (isChoked(position.field) || position.moves >= 25) id = random.pick(tree).parent;
    else ({ tree, id } = addMove(tree, id, pairMove(random.pick(legalPlacements(position.field)))));
  }
  return newStudy([{ ...chapter, tree }]);
}

/** From the key press until the page has been updated and laid out. It fails if the side panel or the rail is left for later. */
const timeKey = (page: Page, code: string): Promise<number> =>
  page.evaluate(async (code) => {
    const beside = (): string =>
      [...document.querySelectorAll('[role=tabpanel], .rail')].map((part) => part.innerHTML).join();
    const start = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { code }));
    await Promise.resolve();
    document.body.getBoundingClientRect();
    const time = performance.now() - start;
    const timed = beside();
    // While a chain plays there is no pair in hand, and the figures go on counting.
    const isOver = document.querySelector('[data-testid=pair]');
    dispatchEvent(new KeyboardEvent('keyup', { code }));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    if (isOver && beside() !== timed) throw new Error('Part of the move was shown after it had been timed.');
    return time;
  }, code);

export default async function (): Promise<void> {
  for (const moves of [0, 2000])
    await withPage(async (page) => {
      await page.goto(studyUrl('/sandbox/', studyWith(moves)));
      await page.getByTestId('pair').waitFor();
      await page.keyboard.press('ArrowLeft');
      const times: number[] = [];
      for (let move = 0; move < 60; move++) {
        if (move % 12 === 0) await page.keyboard.press('r');
        for (let shift = 0; shift < move % 4; shift++) await page.keyboard.press(move % 8 < 4 ? 'd' : 'a');
        await page.waitForTimeout(120);
        times.push(await timeKey(page, 'ArrowDown'));
      }
      const result = `median ${ms(percentile(times, 0.5))}, 95% ${ms(percentile(times, 0.95))}`;
      report(`Showing a move, in a tree of ${whole(moves)}`, result, '16.7 ms');
    });
}
