import { banner, button, cellPoint, expect, expectAccessible, expectField, unfoldLenses } from './helpers.ts';
import { mainBoard, place, press, tab, test } from './helpers.ts';

const MINI = { columns: 10, rows: 19 };

test.use({ hasTouch: true });

test('a large field is painted, zoomed, rearranged by the block, stepped and kept', async ({ page }) => {
  const at = (column, row) => cellPoint(page, column, row, MINI);
  const wellWidth = async () => Math.round((await mainBoard(page).locator('.well').boundingBox()).width);
  const chainFound = () => expect(page.locator('.summary')).toHaveAttribute('aria-busy', 'false');
  async function drag(from, to) {
    await page.mouse.move(...(await at(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await at(...to)), { steps: 2 });
    await page.mouse.up();
  }

  await page.goto('/');
  await tab(page, 'Rules').click();
  await expect(button(page, 'Select')).toHaveCount(0);
  await button(page, /^Mini Puyo/).click();
  await expect(page.locator('.frame canvas')).toBeVisible();
  await expect(button(page, 'Zoom out')).toBeDisabled();
  const notice = await page.locator('.notice').boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await button(page, 'Zoom in').boundingBox()).y);
  await button(page, 'Clear').click();
  await drag([8, 1], [10, 1]);
  await press(page, '2');
  await page.touchscreen.tap(...(await at(8, 2)));
  await expectField(page, '.......G../.......RRR');

  const whole = await wellWidth();
  const [x, y] = await at(5, 4);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...offsets) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y }))
    });
  await touch('touchStart', -30);
  await touch('touchStart', -30, 30);
  await touch('touchMove', -60, 60);
  await touch('touchEnd');
  await expect.poll(async () => (await wellWidth()) / whole).toBeCloseTo(2, 1);
  await expectField(page, '.......G../.......RRR');
  await press(page, 'Control+ArrowRight Control+ArrowRight Control+ArrowDown');
  await expect(button(page, 'Pan right')).toBeDisabled();
  await page.mouse.click(...(await at(8, 3)));
  await expectField(page, '.......G../.......G../.......RRR');
  await chainFound();
  await expectAccessible(page);
  await page.mouse.wheel(0, 200);
  await button(page, 'Whole field').click();
  await expect.poll(wellWidth).toBe(whole);

  await button(page, 'Select').click();
  await expect(page.getByTestId('selection')).toContainText('Drag over a block');
  await drag([8, 3], [10, 1]);
  await drag([9, 1], [2, 1]);
  await expectField(page, 'G........./G........./RRR.......');
  await press(page, 'c ArrowRight ArrowRight ArrowRight ArrowRight ArrowRight f');
  await expectField(page, 'G......G../G......G../RRR..RRR..');
  await chainFound();
  await expectAccessible(page);
  await press(page, 'Control+z Control+z');
  await expectField(page, 'G........./G........./RRR.......');

  await press(page, 'Escape Escape');
  await chainFound();
  await button(page, 'Forward').click();
  await expect(page.getByTestId('announcement')).toContainText('Link 1: (4 × 10)');
  await press(page, 'Home');

  await page.reload();
  await expectField(page, 'G........./G........./RRR.......');
  await expect(page.getByTestId('field-size').first()).toContainText('10 × 18');
  await press(page, 's');
  await expect(page.getByTestId('selection')).toBeVisible();
  await press(page, 'ArrowUp Enter ArrowUp ArrowUp Enter ArrowUp');
  await expectField(page, 'G........./G........./R........./.RR.......');
  await press(page, 'Control+z');
  await expectField(page, 'G........./G........./RRR.......');

  await tab(page, 'Chain').click();
  await unfoldLenses(page);
  await button(page, 'Pin').click();
  await tab(page, 'Rules').click();
  await button(page, /^Standard/).click();
  await button(page, 'Practise').click();
  await place(page, [{ column: 6, direction: 'up' }]);
  await button(page, 'Edit').click();
  await button(page, 'Go back to pinned').click();
  await expect(banner(page, 'The field is now 10 × 18. Cut 1 move and the dealt pairs.')).toBeVisible();
});
