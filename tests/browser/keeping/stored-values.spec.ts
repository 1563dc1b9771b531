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
const attempts = async (page) => JSON.parse(await stored(page, 'progress')).attempts;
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

test('what cannot be read is set aside, and never over an earlier one', async ({ page }) => {
  const cuts = [40, 60].map((length) => JSON.stringify(frozen.progress).slice(0, length));
  for (const cut of cuts) {
    await store(page, 'progress', cut);
    await solvePuzzle(page);
    expect(await attempts(page)).toHaveLength(1);
  }
  expect(await stored(page, 'progress.unreadable.1')).toBe(cuts[0]);
  expect(await stored(page, 'progress.unreadable.2')).toBe(cuts[1]);

  await store(page, 'settings', '{"version":1,"speed":"brisk"}');
  await chooseDarkTheme(page);
  expect(await stored(page, 'settings.unreadable.1')).toContain('brisk');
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

test('progress survives a tab that knows only version 1', async ({ page }) => {
  await solvePuzzle(page);
  await store(page, 'progress.unreadable', await stored(page, 'progress'));
  await store(page, 'progress', JSON.stringify(frozen.progress));
  await solvePuzzle(page);
  expect(await attempts(page)).toHaveLength(frozen.progress.attempts.length + 2);
  await page.goto('/train/');
  await page.getByRole('link', { name: /Replay failed.*\(2\)/ }).click();
  await expect(mainBoard(page)).toBeVisible({ timeout: 20_000 });
});
