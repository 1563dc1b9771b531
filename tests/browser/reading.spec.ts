import { board } from '../support/boards.ts';
import {
  button,
  cellPoint,
  copiedUrl,
  expect,
  expectAccessible,
  expectField,
  figureOf,
  mainBoard,
  press,
  tab,
  test,
  unfoldLenses,
  urlOf
} from './helpers.ts';

const NAMES = { R: 'Red', G: 'Green', B: 'Blue', Y: 'Yellow' };
const GTR_WITH_TAIL = 'RGB.../RRGB../GGBB..';

async function paintRows(page, slashes) {
  const rows = slashes.split('/').reverse();
  for (const [letter, name] of Object.entries(NAMES)) {
    await button(page, name).click();
    for (const [row, cells] of rows.entries())
      for (const [column, cell] of [...cells].entries())
        if (cell === letter) await page.mouse.click(...(await cellPoint(page, column + 1, row + 1)));
  }
}

test('paint an unfired GTR with a tail, read it, step it, pin it and add a link', async ({ page }) => {
  await page.goto(urlOf('/', {}));
  await paintRows(page, GTR_WITH_TAIL);
  await expect(page.getByTestId('forms')).toContainText('GTR');
  await expect(page.getByTestId('outline')).toBeVisible();
  await expect(page.getByTestId('path')).toBeVisible();
  await expect(button(page, 'Add 1 red in column 1')).toBeVisible();
  await expect(figureOf(page, 'Chain')).toHaveText('3');
  await expect(figureOf(page, 'Score')).toHaveText('1,000');

  await button(page, 'Forward').click();
  await expectField(page, `R...../${GTR_WITH_TAIL}`);
  await expect(mainBoard(page).locator('.halo')).toHaveCount(4);
  await button(page, 'Forward').click();
  await expectField(page, '..B.../.GGB../GGBB..');
  await button(page, 'First').click();
  await expectField(page, GTR_WITH_TAIL);

  await unfoldLenses(page);
  await button(page, 'Roles').click();
  await expect(page.getByText('Recovery rate 100%')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Pin').click();
  await button(page, 'Improve').click();
  await page
    .getByRole('button', { name: /At the tail/ })
    .first()
    .click();
  await expect(figureOf(page, 'Chain')).toHaveText('4');
  await button(page, 'Score').click();
  await expect(page.getByRole('tabpanel')).toContainText('1,000');
  await expectAccessible(page);
  await press(page, 'Control+z');
  await expectField(page, GTR_WITH_TAIL);
});

test('another trigger can be picked, and travels in the URL', async ({ page, browser }) => {
  await page.goto(urlOf('/', { field: board(GTR_WITH_TAIL) }));
  await unfoldLenses(page);
  await button(page, 'Triggers').click();
  await button(page, 'Add 1 blue in column 5: 1-chain').click();
  await expect(figureOf(page, 'Chain')).toHaveText('1');

  const other = await (await browser.newContext()).newPage();
  await other.goto(await copiedUrl(page));
  await expect(button(other, 'Add 1 blue in column 5')).toBeVisible();
  await expectField(other, GTR_WITH_TAIL);
  await button(other, 'Picked trigger').click();
  await expect(figureOf(other, 'Chain')).toHaveText('3');

  await button(page, 'Clear').click();
  await paintRows(page, GTR_WITH_TAIL);
  await expect(figureOf(page, 'Chain')).toHaveText('3');
});

test('the intended chain is offered, shown, shared with a reader and switched off', async ({
  page,
  context
}) => {
  await page.goto(urlOf('/', { field: board('.G.Y../.RGBY./.RGBY./.RGBY.') }));
  const offer = button(page, '4 links with 1 key puyo');
  await expect(figureOf(page, 'Chain')).toHaveText('2');
  await offer.click();
  await expect(figureOf(page, 'Chain')).toHaveText('4');
  await expect(mainBoard(page).locator('.ghost')).toHaveCount(2);
  await unfoldLenses(page);
  await button(page, 'Roles').click();
  await expect(page.getByText('Recovery rate 100%')).toBeVisible();
  await expectAccessible(page);

  const reader = await context.newPage();
  await reader.goto(`/view/${new URL(await copiedUrl(page)).hash}`);
  await expect(reader.getByTestId('formula')).toContainText('4-chain with 1 key puyo');
  await reader.close();

  await page.keyboard.press('Escape');
  await offer.press('Enter');
  await expect(figureOf(page, 'Chain')).toHaveText('2');
  await expect(offer).toBeFocused();
});

test('Clear takes an example’s title with its field, and leaves the player’s own', async ({ page }) => {
  await page.goto('/');
  await tab(page, 'Tools').click();
  await button(page, 'Stairs').click();
  await expect(page).toHaveTitle(/Stairs/);
  await button(page, 'Clear').click();
  await expect(page).not.toHaveTitle(/Stairs/);
  await press(page, 'Control+z');
  await expect(page).toHaveTitle(/Stairs/);

  await page.goto(urlOf('/', { field: board('RR....'), title: 'Mine' }));
  await expectField(page, 'RR....');
  await button(page, 'Clear').click();
  await expectField(page, '');
  await expect(page).toHaveTitle(/Mine/);
});

test('a version 1 URL opens on the link that it was shared at', async ({ page }) => {
  await page.goto('/#r1-jyCgAbQNjoY4CLADgAAYOiNA3D8Fu2');
  await expect(page.getByTestId('formula')).toContainText(/2nd link.*320/s);
  await expectField(page, '..B.../..GB../..GB../.GGB..');

  // The last link, after which nothing is left.
  await page.goto('/#r1-jyCgAbQNjoY4CLADgAAYPiNA3M6Kyf');
  await expect(page.getByTestId('formula')).toContainText(/3rd link.*640/s);
  await expectField(page, '...B../...B../..BB..');

  await page.goto('/sandbox/#r1-jgCgAbQNjoY4CLADgAAYB42AvgwAD5A1DIlQM');
  await expect(page.getByTestId('announcement')).toContainText('640');
  await press(page, 's');
  await expectField(page, 'Y.....');
});
