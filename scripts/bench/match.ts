import { chapterOfRound } from '../../src/lib/match/rounds.ts';
import { playOut } from '../games/play-out.ts';
import { newStudy } from '../../src/lib/study/view.ts';
import { ms, percentile, report } from './report.ts';
import { droppedFrames, frameGaps, studyUrl, withPage } from './site.ts';

/** Times each pointer move until the frame that shows it has been laid out and painted. Moves come just before a frame. */
function timeMoves(): number[] {
  const times: number[] = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: start }) => times.push(performance.now() - start);
  addEventListener(
    'pointermove',
    () => {
      const start = performance.now();
      requestAnimationFrame(() => port2.postMessage(start));
    },
    { capture: true }
  );
  return times;
}

export default (): Promise<void> =>
  withPage(async (page) => {
    const rules = { seed: 7, colours: 4, startRate: 70, marginStart: 96 } as const;
    const { match: round } = await playOut(rules, [{ level: 'club' }, { level: 'expert' }]);
    const chapter = chapterOfRound(round, '', ['', '']);
    await page.goto(studyUrl('/match/', newStudy([chapter])));
    await page.waitForLoadState('networkidle');
    const { x, y, width, height } = (await page.locator('[role=slider] .track').boundingBox())!;
    await page.mouse.move(x, y + height / 2);
    await page.mouse.down();
    const recorder = await page.evaluateHandle(timeMoves);
    for (const pixels of [2, 10]) {
      for (let sweep = 0; sweep < pixels; sweep++)
        await page.mouse.move(sweep % 2 ? x : x + width, y + height / 2, {
          steps: Math.round(width / pixels)
        });
      const times = await recorder.evaluate((recorded) => recorded.splice(0));
      const result = `median ${ms(percentile(times, 0.5))}, 95% ${ms(percentile(times, 0.95))}`;
      report(`Dragging over ${chapter.tree.length} moves, ${pixels} pixels a frame`, result, '16.7 ms');
    }
    await page.mouse.up();
    await page.keyboard.press('Space');
    const gaps = await frameGaps(page, () => page.waitForTimeout(10_000));
    report('Frames dropped in playing it', `${droppedFrames(gaps)} of ${gaps.length}`);
  });
