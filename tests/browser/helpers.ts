import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect } from '@playwright/test';
import { writeUrl } from '../../src/lib/index.ts';
import { valueOf } from '../support/boards.ts';
import { flatStudy } from '../support/flat.ts';

export { expect };

/** Every test also fails on a console error, and leaves no window of its own running. */
export const test = base.extend({
  page: async ({ page, browser }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    for (const context of browser.contexts()) if (context !== page.context()) await context.close();
    expect(errors).toEqual([]);
  }
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** For journeys of many chains, whose animation is tested elsewhere: the player's own fastest speed. */
export const QUICK_CHAINS = {
  storageState: ({ baseURL }, use) =>
    use({
      cookies: [],
      origins: [
        { origin: baseURL, localStorage: [{ name: 'rensa-lab.settings', value: '{"version":1,"speed":4}' }] }
      ]
    })
};

export const urlOf = (path, parts) => valueOf(writeUrl(flatStudy(parts), path));
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name });
export const banner = (page, text) => page.getByRole('status').filter({ hasText: text });
export const mainBoard = (page) => page.locator('svg.board').first();
export const figureOf = (page, label) =>
  page.locator('dl.card div', { has: page.getByText(label, { exact: true }) }).locator('dd');

export const expectField = (page, rows) =>
  expect(mainBoard(page)).toHaveAttribute('aria-label', `Field: ${rows.replaceAll('/', ' ')}`);

export const unfoldLenses = (page) => button(page, 'Roles, triggers…').click();

/** The editor has it unfolded already for a chapter with a task. */
export async function openTask(page) {
  await tab(page, 'Guide').click();
  const fold = page.getByRole('tabpanel').getByRole('button', { name: /^Task\b/ });
  if ((await fold.getAttribute('aria-expanded')) === 'false') await fold.click();
}

/** The service worker has stored the site, and serves this page. */
export const installed = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 })
    .toBe('activated');

/** From here on, time passes only by `page.clock.runFor`. The clock must be installed at 0 before the page loads. */
export const stopClock = (page) => page.clock.pauseAt(3_600_000);

export async function cellPoint(page, column, row, { columns, rows } = { columns: 6, rows: 13 }) {
  const box = await mainBoard(page).locator('.well').boundingBox();
  return [box.x + ((column - 0.5) * box.width) / columns, box.y + ((rows + 0.5 - row) * box.height) / rows];
}

const REPEATING = /^([aduy]|Arrow(Left|Right))$/;

export async function press({ keyboard }, keys) {
  // On a busy machine, waiting for the key to go down holds it long enough to repeat.
  for (const key of keys.split(' '))
    await (REPEATING.test(key) ? Promise.all([keyboard.down(key), keyboard.up(key)]) : keyboard.press(key));
}

export async function paste(page, text) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await page.keyboard.press('Control+v');
}

export async function copiedUrl(page) {
  await button(page, 'Share').click();
  await button(page, 'Copy URL').click();
  await expect(page.getByText('Copied.')).toBeAttached();
  await page.keyboard.press('Escape');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Leaves the Share dialog open. */
export async function copyPicture(page) {
  await button(page, 'Share').click();
  await tab(page, 'Images').click();
  await button(page, 'Copy picture').click();
  // The clipboard cannot tell, since it may still hold an earlier test's picture.
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Copied.');
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toContain('image/png');
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function expectAccessible(page) {
  // Loading axe costs as much as running it, so a page loads it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const faults = await page.evaluate(async () => {
    // Every rule still runs. This spares describing each node that passes.
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
  });
  expect(faults).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width
  );
}

/** The records in Recent's database. */
export const recentRecords = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('rensa-lab-recent'));
    return result(database.transaction('studies').objectStore('studies').getAll()).finally(() =>
      database.close()
    );
  });

export async function downloaded(page, name) {
  // A long GIF may take a busy machine longer than any other step.
  const [file] = await Promise.all([
    page.waitForEvent('download', { timeout: 60_000 }),
    button(page, name).click()
  ]);
  return readFileSync(await file.path());
}

export async function restore(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Restore').click()]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

/** Plays placements by keyboard in thinking mode, on a field low enough for every turn. */
export async function place(page, placements) {
  for (const { column, direction } of placements) {
    await expect(page.getByTestId('pair')).toHaveAttribute('data-pose', '3 up');
    const turns = { up: [], right: ['x'], down: ['x', 'x'], left: ['z'] }[direction];
    await press(page, [...turns, ...Array(Math.abs(column - 3)).fill(column < 3 ? 'a' : 'd'), 's'].join(' '));
  }
}
