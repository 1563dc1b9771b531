import { PHONE, button, expect, expectAccessible, press, tab, test } from './helpers.ts';

const pairs = (page) => page.getByTestId('pair');

async function start(page, opponent, firstTo = 1) {
  await page.goto('/versus/');
  await page.getByRole('button', { name: opponent }).click();
  await page.getByText('Match rules').click();
  await page.getByLabel('Wins needed').fill(String(firstTo));
  await page.getByLabel('Choose the seed').check();
  await page.getByLabel('Seed', { exact: true }).fill('1');
  await button(page, 'Start the match').click();
  await expect(button(page, 'Pause')).toBeEnabled();
}

test('a match is played to its end, and a side’s game opens for review', async ({ page }) => {
  await start(page, /^Expert/);
  await press(page, 'p');
  await expect(page.getByText('Paused')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'p');
  await page.keyboard.down('s');
  await expect(page.getByText('Winner: Expert')).toBeVisible({ timeout: 40_000 });
  await page.keyboard.up('s');
  await button(page, 'See the results').click();
  await expect(page.getByRole('img', { name: /over time/ })).toHaveCount(2);
  await expectAccessible(page);

  await button(page, 'Review with the coach').first().click();
  await expect(tab(page, 'Review')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('img', { name: /best chain after each/ })).toBeVisible();
  await expect(page.getByText('It chokes: the third column fills.')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Rematch')).toBeVisible();
  await page.reload();
  await button(page, 'Rematch').click();
  await expect(pairs(page)).toHaveCount(2);
});

test('the round picker fits a phone', async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await start(page, /^A friend/, 2);
  await page.keyboard.down('s');
  await button(page, 'Next round').click({ timeout: 40_000 });
  await page.keyboard.up('s');
  await press(page, 'p');
  await button(page, 'End the match').click();
  await expect(page.getByRole('combobox')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test('two players share a keyboard', async ({ page }) => {
  await start(page, /^A friend/);
  await press(page, 'a x ArrowRight i');
  await expect(pairs(page).first()).toHaveAttribute('data-pose', '2 right');
  await expect(pairs(page).last()).toHaveAttribute('data-pose', '4 left');
  await page.reload();
  await expect(page.getByText('Paused')).toBeVisible();
  await expect(pairs(page).last()).toHaveAttribute('data-pose', '4 left');
});

test('a match is saved as its page is hidden, since the page may never be told that it closes', async ({
  page
}) => {
  await start(page, /^A friend/);
  await press(page, 'a x');
  await expect(pairs(page).first()).toHaveAttribute('data-pose', '2 right');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Storage.prototype.setItem = () => {};
  });
  await page.reload();
  await expect(pairs(page).first()).toHaveAttribute('data-pose', '2 right');
});

test('the counter drill has an answer', async ({ page }) => {
  await page.goto('/versus/');
  await page.getByRole('link', { name: 'Counter drill' }).click();
  await expect(page.getByText(/ojama land in 3 moves/)).toBeVisible();
  await press(page, 'h h h');
  await expect(page.getByText(/All offset/)).toBeVisible({ timeout: 30_000 });
  await press(page, 'Enter');
  await expect(page.getByText(/ojama land in 3 moves/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('both fields and the buttons share the screen', async ({ page }) => {
    await start(page, /^Beginner/);
    await button(page, 'Left').tap();
    await expect(pairs(page).first()).toHaveAttribute('data-pose', '2 up');
    for (const part of [...(await page.locator('svg.board').all()), button(page, 'Drop')])
      await expect(part).toBeInViewport({ ratio: 1 });
    const [own, other] = await page
      .locator('svg.board')
      .evaluateAll((boards) => boards.map((svg) => svg.getBoundingClientRect().width));
    expect(own).toBeGreaterThan(1.8 * other);
  });
});
