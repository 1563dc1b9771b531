import type { Page } from '@playwright/test';
import { ms, percentile, report, whole } from './report.ts';
import { withPage } from './site.ts';

const ANSWERS = 40;

/** One record a batch, as play leaves them. */
function fill(page: Page, count: number): Promise<unknown> {
  return page.evaluate(async (count) => {
    const opening = indexedDB.open('rensa-lab-progress');
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction('batches', 'readwrite');
    for (let number = 0; number < count; number++) {
      const at = Date.now() - (count - number) * 300_000;
      const record = { kind: 'drill', item: 'trigger', ok: number % 3 > 0, seconds: 4, at };
      transaction.objectStore('batches').put({ id: `${at}`, version: 2, attempts: [record] });
    }
    await new Promise((done) => (transaction.oncomplete = done));
  }, count);
}

/** Answers a drill. The record's waiting copy leaves local storage once the database holds it. */
function answer(page: Page): Promise<{ shown: number; written: number }> {
  return page.getByRole('button', { name: 'Column 1' }).evaluate(async (button: HTMLElement) => {
    const { removeItem } = Storage.prototype;
    const written = new Promise<number>((done) => {
      Storage.prototype.removeItem = function (key) {
        Storage.prototype.removeItem = removeItem;
        this.removeItem(key);
        done(performance.now());
      };
    });
    const start = performance.now();
    button.click();
    await Promise.resolve();
    document.body.getBoundingClientRect();
    return { shown: performance.now() - start, written: (await written) - start };
  });
}

export default async (): Promise<void> => {
  for (const count of [100, 100_000])
    await withPage(async (page) => {
      const start = page.getByRole('button', { name: 'Start' });
      await page.goto('/train/?drill=trigger');
      await start.waitFor();
      await fill(page, count);
      await page.reload();
      await start.waitFor({ timeout: 120_000 });
      report(`Opening Train with ${whole(count)} records`, ms(await page.evaluate(() => performance.now())));

      await start.click();
      const times = [];
      while (times.length < ANSWERS) {
        times.push(await answer(page));
        await page.getByRole('button', { name: 'Next', exact: true }).click();
        await page.waitForTimeout(150);
      }
      for (const [stage, name] of [
        ['shown', 'From an answer to the page laid out'],
        ['written', 'From an answer to its record written']
      ] as const) {
        const all = times.map((time) => time[stage]);
        report(
          name,
          `median ${ms(percentile(all, 0.5))}, 95% ${ms(percentile(all, 0.95))}`,
          'the same at any size'
        );
      }
    });
};
