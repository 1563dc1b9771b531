import { solve } from '../../../src/lib/index.ts';
import { PUZZLES } from '../../../src/lib/training/puzzles/puzzle-book.ts';
import { board } from '../../support/boards.ts';
import {
  button,
  cellPoint,
  copiedUrl,
  expect,
  expectField,
  figureOf,
  paste,
  place,
  press,
  test,
  unfoldLenses,
  urlOf
} from '../helpers.ts';

// The viewer has a test of its own, inside another site's page.

const link = (page, name) => page.getByRole('link', { name, exact: true });
const warning = (page) => page.getByText(/so Rensa Lab cannot save/);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('blocked', 'SecurityError');
        }
      });
  })
);

test('with storage blocked, a study is painted, played and shared, and its URL keeps it', async ({
  page
}) => {
  await page.goto(urlOf('/', { field: board('GG..../RRR...'), queue: ['GG', 'BY'] }));
  await button(page, 'Green').click();
  await page.mouse.click(...(await cellPoint(page, 3, 2)));
  await expectField(page, 'GGG.../RRR...');
  await expect(warning(page)).toBeVisible();
  await button(page, 'Save').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Lost?');
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('nothing was saved');
  await press(page, 'Escape');

  await link(page, 'Sandbox').click();
  await expect(page.getByTestId('pair').first()).toBeVisible();
  await press(page, 'h');
  await expect(page.getByTestId('hint-ghost').first()).toBeVisible();
  await press(page, 's');
  await expectField(page, 'RRR...');
  const url = await copiedUrl(page);
  await expect(page).toHaveURL(url);
  await page.reload();
  await expectField(page, 'RRR...');
  await expect(figureOf(page, 'Score')).toHaveText('100');
});

test('with storage blocked, the library says so, opens what is pasted, and tells of a form that it cannot keep', async ({
  page
}) => {
  await page.goto('/library/');
  await expect(page.getByText(/the library cannot open or save/)).toBeVisible();
  await paste(page, 'G.B...\nRRR..P\nGGGBBB');
  await expectField(page, 'G.B.../RRR..P/GGGBBB');

  await unfoldLenses(page);
  await button(page, 'Drill this shape').click();
  await page.getByLabel('Name it').fill('Hook');
  await button(page, 'Keep and drill').click();
  await expect(page.locator('h1')).toHaveText('Hook');
  await expect(page.getByRole('alert')).toContainText(/nothing was saved/);
});

test('with storage blocked, a puzzle is solved, and counts until the page is closed', async ({ page }) => {
  await page.goto('/train/?puzzle=1');
  await place(page, (await solve(PUZZLES[0]))[0]);
  await expect(page.getByRole('status').filter({ hasText: 'Solved' })).toBeVisible();
  await expect(warning(page)).toBeVisible();
  await link(page, 'Train').click();
  await page.getByRole('link', { name: /^Progress/ }).click();
  await expect(page.getByRole('img', { name: '1 solved and 0 missed' })).toBeVisible();
});

test('with storage blocked, a match is played to its results', async ({ page }) => {
  await page.goto('/versus/');
  await page.getByRole('button', { name: /^A friend/ }).click();
  await page.getByText('Match rules').click();
  await page.getByLabel('Choose the seed').check();
  await page.getByLabel('Seed', { exact: true }).fill('1');
  await button(page, 'Start the match').click();
  await expect(button(page, 'Pause')).toBeEnabled();
  await page.keyboard.down('s');
  await button(page, 'See the results').click({ timeout: 40_000 });
  await page.keyboard.up('s');
  await button(page, 'Study the match').press('Enter');
  await expect(page.getByText(/^Player 2 won/).first()).toBeVisible();
});
