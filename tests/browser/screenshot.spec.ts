import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { board } from '../support/boards.ts';
import {
  button,
  cellPoint,
  copyPicture,
  expect,
  expectAccessible,
  expectField,
  figureOf,
  paste,
  tab,
  test,
  urlOf
} from './helpers.ts';

async function choose(page, buffer) {
  // A large buffer would travel to the browser as text.
  const path = test.info().outputPath(`${buffer.length}.png`);
  writeFileSync(path, buffer);
  await button(page, 'Import').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a picture').click()
  ]);
  await chooser.setFiles(path);
}

test('paste a picture on another page, correct a cell, and step the chain', async ({ page }) => {
  await page.goto(urlOf('/', { field: board('.G..../.RG.../.RG.../RRB...') }));
  await copyPicture(page);
  await page.goto('/library/');
  await expect(tab(page, /Recent/)).toBeVisible();
  await page.keyboard.press('Control+v');

  const dialog = page.getByRole('dialog', { name: 'Read a picture' });
  await expectField(dialog, '.G..../.RG.../.RG.../RRB...');
  await expectAccessible(page);
  await button(dialog, 'Green').click();
  await page.mouse.click(...(await cellPoint(dialog, 3, 1)));
  await button(dialog, 'Open this field').click();
  await expect(page.getByText('Read 4 rows.')).toBeVisible();
  await expect(figureOf(page, 'Chain')).toHaveText('2');
  await button(page, 'Forward').click();
  await button(page, 'Forward').click();
  await expect(page.getByTestId('formula')).toContainText('320');
});

test('a picture with no field offers the frame, which reads any drawing of one', async ({ page }) => {
  const png = new PNG({ width: 600, height: 600 });
  for (let at = 0; at < 600 * 600; at++) {
    const [x, y] = [(at % 600) - 100, Math.floor(at / 600) - 60];
    const isPuyo = x > 0 && x < 80 && Math.hypot((x % 40) - 20, y - 460) < 19;
    png.data.set(isPuyo ? [230, 40, 40, 255] : [10, 10, 14, 255], 4 * at);
  }
  await page.goto('/');
  await choose(page, PNG.sync.write(png));
  const dialog = page.getByRole('dialog', { name: 'Read a picture' });
  await expect(dialog).toContainText('Drag a frame');
  await expectAccessible(page);
  const { x, y, width } = await dialog.locator('image').boundingBox();
  const point = (across, down) => [x + (across * width) / 600, y + (down * width) / 600];
  await page.mouse.move(...point(100, 60));
  await page.mouse.down();
  await page.mouse.move(...point(340, 540));
  await page.mouse.up();
  await button(dialog, 'Read the frame').click();
  await expectField(dialog, 'RR....');
});

test('a damaged or oversized picture is refused with its cause, and pasted rows are counted', async ({
  page
}) => {
  await page.goto('/');
  await choose(page, Buffer.from('not a picture'));
  await expect(page.getByText(/picture is damaged/)).toBeVisible();
  await choose(page, Buffer.alloc(30_000_001));
  await expect(page.getByText(/over 30 MB/)).toBeVisible();
  await paste(page, 'YB....\nGGYB..\nGYYBBP');
  await expect(page.getByText('Read 3 rows.')).toBeVisible();
});

test('a picture that is pasted and not opened leaves the title in Save', async ({ page }) => {
  await page.goto('/');
  await copyPicture(page);
  await page.keyboard.press('Escape');
  await button(page, 'Save').click();
  await page.getByLabel('Title').fill('Alpha');
  await page.keyboard.press('Control+v');
  await expect(button(page, 'Open this field')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Title')).toHaveValue('Alpha');
  await page.keyboard.press('Control+v');
  await button(page, 'Open this field').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
