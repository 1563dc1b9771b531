import fc from 'fast-check';
import { valueOf } from '../../support/boards.ts';
import { button, cellPoint, expect, press, recentRecords, test, urlOf } from '../helpers.ts';
import { readHash, restoreStudy } from '../../support/flat.ts';

const DEEDS = ['paint', 'move', 'undo', 'back', 'reload', 'switch', 'library'];

/** Outwaits the address bar and Recent. It is the page's own timer, so it comes after theirs however busy the page is. */
const written = (page) => page.evaluate(() => new Promise((done) => setTimeout(done, 400)));

const workOf = ({ field, tree }) => JSON.stringify([field.join(''), tree]);
const inAddress = (page) => workOf(valueOf(readHash(new URL(page.url()).hash.slice(1))));
const inSandbox = (page) => page.url().includes('/sandbox/');
const nav = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();
const ready = (page) => expect(page.getByRole('application').or(page.getByTestId('pair'))).toBeVisible();

async function inRecent(page) {
  const records = await recentRecords(page);
  return records.map(({ study }) => workOf(valueOf(restoreStudy(study))));
}

async function switchPage(page) {
  const wasSandbox = inSandbox(page);
  await button(page, wasSandbox ? 'Edit' : 'Practise').click();
  await expect(wasSandbox ? page.getByRole('application') : page.getByTestId('pair')).toBeVisible();
}

async function visitLibrary(page) {
  await nav(page, 'Library');
  await expect(page.getByRole('tab', { name: /^Recent/ })).toBeVisible();
}

/** `turn` picks a cell that nothing else uses. */
const doing = {
  async paint(page, turn) {
    if (inSandbox(page)) await switchPage(page);
    await press(page, String(1 + (turn % 5)));
    await page.mouse.click(...(await cellPoint(page, [1, 5, 6][turn % 3], 12 - Math.floor(turn / 3))));
  },
  async move(page) {
    if (!inSandbox(page)) await switchPage(page);
    await press(page, 's');
  },
  undo: (page) => press(page, 'Control+z'),
  async back(page) {
    await visitLibrary(page);
    await page.goBack();
  },
  reload: (page) => page.reload(),
  switch: switchPage,
  async library(page) {
    await visitLibrary(page);
    await nav(page, 'Editor');
  }
};

test('two tabs lose nothing through random painting, moves, undo, Back and reloads', async ({ context }) => {
  test.slow();
  const tabs = [await context.newPage(), await context.newPage()];
  await tabs[0].goto(urlOf('/', { queue: ['RG', 'BY', 'PR', 'GB', 'YP'] }));
  await ready(tabs[0]);
  await doing.paint(tabs[0], 0);
  await written(tabs[0]);
  await tabs[1].goto('/');
  await ready(tabs[1]);
  // From here on, each tab has a version of its own.
  for (const [nth, page] of tabs.entries()) {
    await page.bringToFront();
    await doing.paint(page, nth + 1);
    await written(page);
  }

  const all = tabs.flatMap((page) => DEEDS.map((deed) => ({ page, deed })));
  const order = fc.shuffledSubarray([...all.keys()], { minLength: all.length });
  const steps = fc.sample(order, { seed: 11, numRuns: 2 }).flat();
  for (const [turn, { page, deed }] of steps.map((at) => all[at]).entries())
    await test.step(`${turn}: ${deed} in tab ${tabs.indexOf(page)}`, async () => {
      await page.bringToFront();
      const before = inAddress(page);
      await doing[deed](page, turn + 3);
      await ready(page);
      await written(page);
      if (deed === 'paint' || deed === 'move') await expect.poll(() => inAddress(page)).not.toBe(before);
      else if (deed !== 'undo')
        await expect(() => expect(inAddress(page)).toBe(before)).toPass({ timeout: 10_000 });
      await expect(async () =>
        expect(await inRecent(page)).toEqual(expect.arrayContaining(tabs.map(inAddress)))
      ).toPass({ timeout: 10_000 });
    });
});
