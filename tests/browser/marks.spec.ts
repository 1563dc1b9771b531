import { board } from '../support/boards.ts';
import { PHONE, button, cellPoint, expect, expectAccessible, expectField } from './helpers.ts';
import { mainBoard, press, tab, test, urlOf } from './helpers.ts';

const ROWS = 'B...../YYY.../BBBG..';
const marks = (page) => mainBoard(page).locator('[data-mark]');
const inWords = (page) => page.getByTestId('marks-in-words');

async function startMarking(page) {
  await page.goto(urlOf('/', { field: board(ROWS) }));
  await expectField(page, ROWS);
  await expect(page.getByTestId('path')).toBeAttached();
  if (page.viewportSize().width < 900) await tab(page, 'Tools').click();
  await button(page, 'Marks').click();
  await expect(button(page, 'Arrow')).toBeVisible();
}

test('marks are drawn by mouse and keyboard, each on its own link', async ({ page }) => {
  await startMarking(page);
  await page.mouse.move(...(await cellPoint(page, 5, 5)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, 4, 2)), { steps: 3 });
  await page.mouse.up();
  await expect(inWords(page)).toHaveText('Marks: Arrow (yellow) from column 5, row 5 to column 4, row 2.');

  await press(page, '.');
  await expect(marks(page)).toHaveCount(0);
  await press(page, 'ArrowUp Enter ArrowRight Enter 5 c l Enter');
  await expect(inWords(page)).toHaveText(
    /from column 5, row 5 to column 6, row 5. Letter B \(green\) at column 6/
  );
  await expectAccessible(page);
  await press(page, 'Control+z');
  await expect(marks(page)).toHaveCount(1);

  await press(page, 'Escape m Home');
  await expect(inWords(page)).toContainText('to column 4, row 2');
  await expect(page.getByTestId('path')).toHaveCount(0);
  await expectField(page, ROWS);
  await button(page, 'Practise').click();
  await expect(page.getByTestId('pair')).toBeVisible();
  await expect(marks(page)).toHaveCount(1);
});

test('a note lights what it names, and colours become letters', async ({ page }) => {
  await page.goto(urlOf('/', { field: board(ROWS) }));
  await expectField(page, ROWS);
  await tab(page, 'Guide').click();
  await page.getByLabel('Note', { exact: true }).fill('**Fire** at [4,2] for [link 2]');
  await expect(page.locator('.heading small')).toHaveText('Fire at [4,2] for [link 2]');
  await button(page, 'link 2').hover();
  await expect(mainBoard(page).locator('.glow')).toHaveCount(4);
  await button(page, '4,2').focus();
  await expect(mainBoard(page).locator('.glow')).toHaveCount(1);
  await expectAccessible(page);

  const face = page.locator('#puyo-Y0 path').last();
  const smile = await face.getAttribute('d');
  await page.getByLabel('Show colours as A, B, C').check();
  await expect(face).not.toHaveAttribute('d', smile);
  await expect(button(page, /^Add \d A in column/)).toBeVisible();
  await page.getByLabel('Show colours as A, B, C').uncheck();
  await expect(face).toHaveAttribute('d', smile);
});

for (const viewport of [PHONE.viewport, { width: 640, height: 360 }])
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test('marks are drawn by touch, with every tool in view', async ({ page }) => {
      const tap = async (column, row) => page.touchscreen.tap(...(await cellPoint(page, column, row)));
      const overflow = () => page.locator('.rail').evaluate((rail) => rail.scrollHeight - rail.clientHeight);
      await startMarking(page);
      await tap(1, 6);
      await tap(1, 3);
      await button(page, 'Ghost puyo').tap();
      await button(page, 'Purple').tap();
      await tap(6, 1);
      await expect(inWords(page)).toHaveText(/to column 1, row 3. Ghost puyo \(purple\) at column 6, row 1/);
      await tap(6, 1);
      await expect(marks(page)).toHaveCount(1);
      await button(page, 'Letter').tap();
      expect(await overflow()).toBe(0);
      await expectAccessible(page);
      await button(page, 'Marks').tap();
      expect(await overflow()).toBe(0);
    });
  });
