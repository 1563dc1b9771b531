import { board } from '../support/boards.ts';
import {
  PHONE,
  button,
  cellPoint,
  copiedUrl,
  expect,
  expectField,
  figureOf,
  mainBoard,
  paste,
  press,
  tab,
  test,
  urlOf
} from './helpers.ts';

async function drag(page, brush, from, to = from) {
  await button(page, brush).click();
  await page.mouse.move(...(await cellPoint(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, ...to)));
  await page.mouse.up();
}

const formulaOf = async (page) =>
  (await page.getByTestId('formula').locator('b, .sign').allTextContents()).join('').replaceAll(' ', '');

test('paint a chain, step it both ways, and open its URL elsewhere', async ({ page, browser }) => {
  await page.goto('/');
  await expect(figureOf(page, 'Chain')).toHaveText('8');
  await expect(mainBoard(page).locator('.badge')).toHaveText([...'12345678']);
  await button(page, 'Clear').click();
  await drag(page, 'Red', [1, 1], [4, 1]);
  await drag(page, 'Blue', [2, 2], [4, 2]);
  await drag(page, 'Blue', [5, 1], [6, 1]);
  await expectField(page, '.BBB../RRRRBB');
  await expect(figureOf(page, 'Score')).toHaveText('540');

  const formulas = ['(4×10)×(0+0+0→1)=40', '(5×10)×(8+0+2)=500'];
  for (const [control, link] of [
    ['Forward', 0],
    ['Forward', 1],
    ['Back', 0],
    ['Forward', 1]
  ]) {
    await button(page, control).click();
    await expect.poll(() => formulaOf(page)).toBe(formulas[link]);
  }
  await expect(page.getByTestId('ojama-sum')).toHaveText(
    '( 500 points + 40 carried ) ÷ 70 rate = 7 ojama sent … 50 remainder'
  );
  await expect(page.getByText(/All clear! Its 2,100/)).toBeVisible();
  await press(page, 'ArrowLeft');

  const other = await (await browser.newContext()).newPage();
  await other.goto(await copiedUrl(page));
  await expectField(other, '.BBB../RRRRBB');
  await expect.poll(() => formulaOf(other)).toBe(formulas[0]);
  await button(other, 'Forward').click();
  await expectField(other, '.BBBBB');
});

test('a drag is one undo step, right-click erases, and the keyboard paints', async ({ page }) => {
  await page.goto(urlOf('/', {}));
  await drag(page, 'Green', [1, 1], [3, 1]);
  await page.mouse.click(...(await cellPoint(page, 1, 1)), { button: 'right' });
  await expectField(page, '.GG...');
  await press(page, 'Control+z Control+z');
  await expectField(page, '');
  await press(page, 'Control+y ArrowUp 4 ArrowRight 5 Insert ArrowRight Delete');
  await expectField(page, '.P..../YP....');
  await tab(page, 'Tools').click();
  await button(page, 'Insert').click();
  await expect(button(page, 'Insert is on. Go back to painting')).toBeVisible();
  await expect(button(page, 'Clear')).toBeInViewport({ ratio: 1 });
});

test('reload and Back lose nothing, and painting adds no history', async ({ page }) => {
  await page.goto(urlOf('/', {}));
  const entries = await page.evaluate(() => history.length);
  for (const column of [1, 3, 5]) await drag(page, 'Red', [column, 1]);
  await page.reload();
  await expectField(page, 'R.R.R.');
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await tab(page, 'Tools').click();
  await button(page, 'Stairs').click();
  await expect.poll(() => page.evaluate(() => history.length)).toBe(entries + 1);
  await page.goBack();
  await expectField(page, 'R.R.R.');
});

test('a cut URL gets a message, and the work stays', async ({ page }) => {
  await page.goto(urlOf('/', { field: board('YY..BB') }));
  await expectField(page, 'YY..BB');
  await page.goto(urlOf('/', { field: board('RGBRGB') }).slice(0, -2));
  await expect(page.getByRole('alert')).toContainText('cut short or altered');
  await expectField(page, 'YY..BB');
  await page.goBack();
  await expect(page.getByRole('alert')).toBeHidden();
  await page.goForward();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.goto(urlOf('/', { field: board('RGBRGB') }));
  await expectField(page, 'RGBRGB');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('rules, title and note travel in the URL, and board text goes by the clipboard', async ({
  page,
  browser
}) => {
  await page.goto('/');
  await expect(figureOf(page, 'Chain')).toHaveText('8');
  await paste(page, 'PP....\nPP...G');
  await expectField(page, 'PP..../PP...G');
  await tab(page, 'Rules').click();
  await page.getByLabel('Rate comes from').selectOption('time');
  await page.getByLabel('Match time').pressSequentially('20');
  await page.getByLabel('Match time').fill('200');
  await tab(page, 'Guide').click();
  await page.getByLabel('Title').fill('<b>Late game</b>');

  const other = await (await browser.newContext()).newPage();
  await other.goto(await copiedUrl(page));
  await expect(figureOf(other, 'Ojama')).toHaveText('6');
  await expect(other.getByText('<b>Late game</b>').last()).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints, with the board and its controls on one screen', async ({ page }) => {
    await page.goto(urlOf('/', {}));
    await button(page, 'More kinds').tap();
    await button(page, 'Sun').tap();
    await page.touchscreen.tap(...(await cellPoint(page, 2, 1)));
    await expectField(page, '.S....');
    for (const name of ['Forward', 'Undo', 'Share'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });

    const inserting = button(page, 'Insert is on. Go back to painting');
    await tab(page, 'Tools').tap();
    await button(page, 'Insert').tap();
    await expect(inserting).toBeInViewport({ ratio: 1 });
    await inserting.tap();
    await expect(button(page, 'Paint')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'Insert').tap();
    await button(page, 'More').tap();
    await button(page, 'New study').tap();
    await expect(button(page, 'Paint')).toHaveAttribute('aria-pressed', 'true');
  });
});
