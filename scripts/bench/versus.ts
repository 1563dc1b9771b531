import { ms, percentile, report } from './report.ts';
import { droppedFrames, frameGaps, withPage } from './site.ts';

const [ROUNDS, MOST_SECONDS] = [2, 120];

/** Times each frame from its first callback until the page has been laid out and painted. */
function timeFrames(): { times: number[] } {
  const state = { times: [] as number[] };
  const { port1, port2 } = new MessageChannel();
  const native = requestAnimationFrame;
  let [frame, start] = [-1, 0];
  port1.onmessage = () => state.times.push(performance.now() - start);
  window.requestAnimationFrame = (callback) =>
    native((time) => {
      if (time !== frame) {
        [frame, start] = [time, performance.now()];
        port2.postMessage(null);
      }
      callback(time);
    });
  return state;
}

export default (): Promise<void> =>
  withPage(async (page) => {
    await page.goto('/versus/');
    await page.getByRole('button', { name: /^Master/ }).click();
    await page.getByText('Match rules').click();
    await page.getByLabel('Wins needed').fill(String(ROUNDS));
    await page.getByRole('button', { name: 'Start the match' }).click();
    const nextRound = page.getByRole('button', { name: 'Next round' });
    const recorder = await page.evaluateHandle(timeFrames);
    const gaps = await frameGaps(page, async () => {
      // The player spreads pairs over the field, so that the round lasts until the computer's chain lands.
      const end = Date.now() + MOST_SECONDS * 1000;
      for (let move = 0; Date.now() < end && !(await page.getByText('See the results').count()); move++) {
        for (const key of ['aa', 'ddd', 'a', 'dd', 'd'][move % 5])
          await page.keyboard.press(key, { delay: 40 });
        await page.keyboard.press('s', { delay: 500 });
        if (await nextRound.count()) await nextRound.click();
        await page.waitForTimeout(900);
      }
    });
    const times = await recorder.evaluate((state) => state.times);
    const inside = (100 * times.filter((time) => time <= 16.7).length) / times.length;
    report('Frames inside 16.7 ms, against the top level', `${inside.toFixed(2)}% of ${times.length}`, '99%');
    report(
      '  time to run and paint a frame',
      `median ${ms(percentile(times, 0.5))}, 99% ${ms(percentile(times, 0.99))}`
    );
    report('  frames dropped', `${droppedFrames(gaps)} of ${gaps.length}`);
  });
