import { expect, expectAccessible, link, test } from '../helpers.ts';

test('the lists show fields and a first step, and Replay leads back to the hub', async ({ page }) => {
  await page.goto('/train/?replay');
  await link(page, 'Back to training').last().click();
  await expect(page.locator('h1')).toHaveText('Train');
  await expect(page.locator('details[open]')).toContainText(['First chains']);
  await expect(link(page, /^Tails/)).toHaveCount(0);
  for (const [list, first] of [
    [/^Drills/, /^Find the trigger.*Do this next/],
    [/^Puzzles/, /Puzzle 1 .*Do this next/],
    [/^Progress/, /^Puzzle 1/]
  ]) {
    await link(page, list).click();
    await expect(link(page, first).locator('path').first()).toBeAttached();
    await expectAccessible(page);
    await link(page, 'Back to training').click();
  }
  await link(page, /^Forms/).click();
  await link(page, /^Y tail/).click();
  await expect(page).toHaveURL(/tail=yTail/);
  await expect(page.locator('h1')).toHaveText('Tail drill');
});

test('Progress gives the best time of each length', async ({ page }) => {
  const attempts = [
    ['10', 40],
    ['3', 9],
    ['3', 7.25]
  ].map(([item, seconds], at) => ({ kind: 'sprint', item, seconds, at, ok: true }));
  await page.addInitScript(
    (log) => localStorage.setItem('rensa-lab.progress', log),
    JSON.stringify({ version: 2, attempts })
  );
  await page.goto('/train/?tab=progress');
  await expect(page.locator('a[href*="sprint="]')).toHaveText([/^3\D+7\.25 s/, /^10\D+40\.00 s/]);
  await expect(page.getByRole('row', { name: 'Against the clock 3 3 –' })).toBeVisible();
});
