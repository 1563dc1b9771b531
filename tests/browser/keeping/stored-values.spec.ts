import { readFileSync } from 'node:fs';
import { solve } from '../../../src/lib/index.ts';
import { PUZZLES } from '../../../src/lib/training/puzzles/puzzle-book.ts';
import { button, expect, mainBoard, place, test } from '../helpers.ts';

const frozen = JSON.parse(readFileSync('tests/frozen/version-1.json', 'utf8'));
const NEWER = '{"version":99,"kept":true}';

const stored = (page, name, area = 'localStorage') =>
  page.evaluate(([name, area]) => window[area].getItem(`rensa-lab.${name}`), [name, area]);
const store = (page, name, text, area = 'localStorage') =>
  page.evaluate(([name, text, area]) => window[area].setItem(`rensa-lab.${name}`, text), [name, text, area]);
const newerNotice = (page) => page.getByText(/saved by a newer version/).first();

async function solvePuzzle(page) {
  await page.goto('/train/?puzzle=1');
  await place(page, (await solve(PUZZLES[0]))[0]);
  await expect(page.getByText(/^Solved/).first()).toBeVisible({ timeout: 20_000 });
}

async function chooseDarkTheme(page) {
  await button(page, 'Settings').click();
  await page.getByLabel('Theme').selectOption('dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
}

test.beforeEach(({ page }) => page.goto('/train/'));

test('settings that cannot be read are set aside, and never over earlier ones', async ({ page }) => {
  await store(page, 'settings.unreadable.1', 'cut');
  await store(page, 'settings', '{"version":1,"speed":"brisk"}');
  await chooseDarkTheme(page);
  expect(await stored(page, 'settings.unreadable.2')).toContain('brisk');
  expect(await stored(page, 'settings.unreadable.1')).toBe('cut');
});

test('newer progress is reported and left alone, and play goes on', async ({ page }) => {
  await store(page, 'progress', NEWER);
  await solvePuzzle(page);
  await expect(newerNotice(page)).toBeVisible();
  expect(await stored(page, 'progress')).toBe(NEWER);
});

test('newer settings are reported and left alone', async ({ page }) => {
  await store(page, 'settings', NEWER);
  await page.reload();
  await expect(newerNotice(page)).toBeVisible();
  await chooseDarkTheme(page);
  expect(await stored(page, 'settings')).toBe(NEWER);
});

test('a newer match is reported and left alone', async ({ page }) => {
  await store(page, 'match', NEWER, 'sessionStorage');
  await page.goto('/versus/');
  await expect(newerNotice(page)).toBeVisible();
  await page.reload();
  expect(await stored(page, 'match', 'sessionStorage')).toBe(NEWER);
});

test('a record outlives a tab that closes before it is written, and Train waits for it', async ({
  page,
  context
}) => {
  const closing = await context.newPage();
  await closing.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((window.askedToPersist = true));
    IDBObjectStore.prototype.put = () => new Promise(() => {});
  });
  await solvePuzzle(closing);
  expect(await closing.evaluate(() => window.askedToPersist)).toBe(true);
  await closing.close();

  await page.goto('/train/?tab=progress');
  await expect(page.getByRole('img', { name: '1 solved and 0 missed' })).toBeVisible();
  await store(page, 'progress', JSON.stringify(frozen.progress));
  await page.goto('/train/');
  await expect(page.getByRole('link', { name: /Replay failed.*\(2\)/ })).toBeVisible();
  // Replay's list is fixed on entry, and by now only the database holds what is on it.
  await page.evaluate(() => localStorage.clear());
  await page.goto('/train/?replay');
  await expect(mainBoard(page)).toBeVisible({ timeout: 20_000 });
});
