import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { rowsOfField } from '../../../src/lib/engine/field.ts';
import { pairSequence, readPicture } from '../../../src/lib/index.ts';
import { board, valueOf } from '../../support/boards.ts';
import { drawMatch, drawNext } from '../../support/vision/draw-picture.ts';
import { markedFields } from '../../support/marked-fields.ts';
import {
  button,
  cellPoint,
  copyPicture,
  expect,
  expectAccessible,
  expectField,
  figureOf,
  paste,
  recentRecords,
  tab,
  test,
  urlOf
} from '../helpers.ts';

async function choose(page, buffer, extension = 'png') {
  // A large buffer would travel to the browser as text.
  const path = test.info().outputPath(`${buffer.length}.${extension}`);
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
  await page.mouse.click(...(await cellPoint(dialog, 6, 1)));
  await page.keyboard.press('Control+z');
  await page.keyboard.press('2');
  await page.mouse.click(...(await cellPoint(dialog, 3, 1)));
  await button(dialog, 'Set a frame').click();
  await button(dialog, 'Cancel').click();
  await button(dialog, 'Set a frame').click();
  await page.keyboard.press('Escape');
  await button(dialog, 'Close').click();
  await button(dialog, 'Keep checking').click();
  const mayReload = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await mayReload()).toBe(false);
  await expectField(dialog, '.G..../.RG.../.RG.../RRG...');
  await button(dialog, 'Set a frame').click();
  await dialog.getByRole('application').press('ArrowRight');
  await button(dialog, 'Read the frame').click();
  await expectField(dialog, '.G..../.RG.../.RG.../RRG...');
  await button(dialog, 'Open this field').click();
  await expect(page.getByText('Read 4 rows.')).toBeVisible();
  await expect.poll(mayReload).toBe(true);
  await expect.poll(() => recentRecords(page)).toHaveLength(1);
  await expect(figureOf(page, 'Chain')).toHaveText('2');
  await button(page, 'Forward').click();
  await button(page, 'Forward').click();
  await expect(page.getByTestId('formula')).toContainText('320');
  await button(page, 'Practise').click();
  await expect(page.getByText('This field came without pairs')).toBeVisible();
});

test('two fields open as a match with their pairs, from which the seed is found', async ({ page }) => {
  const dealt = pairSequence(34066).slice(0, 12);
  const { image, frames } = drawMatch([board('RRG...'), board('...BYY')], 960);
  drawNext(image, frames[0], 0, dealt.join(''));
  drawNext(image, frames[1], 1, 'GYRR');
  await page.goto('/');
  await choose(page, PNG.sync.write(Object.assign(new PNG(image), { data: Buffer.from(image.data) })));
  await button(page, 'Right field').click();
  await expect(page.getByRole('textbox', { name: 'Pairs' })).toHaveValue('GY RR');
  await page.getByRole('textbox', { name: 'Pairs' }).fill('GY R');
  await button(page, 'Left field').click();
  await expect(page.getByText('To open both, correct the pairs under Right field.')).toBeVisible();
  await button(page, 'Right field').click();
  await page.getByRole('textbox', { name: 'Pairs' }).fill('G Y R R');
  await button(page, 'Open both as a match').click();
  await expect(page).toHaveURL(/\/match\/#./);
  await expect(page.getByLabel('Player 1: RRG...')).toBeVisible();
  await expect(page.getByLabel('Player 2: ...BYY')).toBeVisible();
  await expect(page.getByText('After the left side’s 2 pairs and the right’s 2')).toBeVisible();

  await tab(page, 'Set up').click();
  await page.getByText('Find the seed').click();
  const first = page.getByLabel('The first pairs of the round');
  await expect(first).toHaveValue('BP BP');
  await expect(page.getByText(/seeds fit/)).toBeVisible({ timeout: 60_000 });
  await first.fill(dealt.join(' '));
  await button(page, 'Play seed 34066').click();
  await expect(page).toHaveURL(/\/sandbox\/#./);
  await expect(button(page, 'Seed 34066')).toBeVisible();
});

test('our own pictures read back, with every kind of cell under every mark', async ({ page }) => {
  const pictures = markedFields(80);
  for (const { field, svg } of pictures) {
    await page.setContent(svg);
    const { width, height, data } = PNG.sync.read(await page.locator('svg').screenshot());
    expect(valueOf(readPicture({ width, height, data: new Uint8ClampedArray(data) }))[0].field).toEqual(
      field
    );
  }

  // As an SVG of 18 megapixels, which is scaled down.
  const [{ field, svg }] = markedFields(430);
  await page.goto('/');
  await choose(page, Buffer.from(svg), 'svg');
  const dialog = page.getByRole('dialog', { name: 'Read a picture' });
  await expectField(dialog, rowsOfField(field).join('/'));
  await expect(dialog.locator('image')).toHaveAttribute('width', '2036');
});

test('in a small JPEG of our own picture, a cell that a ghost hides is right or doubtful', async ({
  page
}) => {
  const { field, svg } = markedFields(50, 5).at(-1);
  const png = await page.evaluate(
    async (url) => {
      const canvas = document.createElement('canvas');
      for (const type of ['image/jpeg', 'image/png']) {
        const image = Object.assign(new Image(), { src: url });
        await image.decode();
        Object.assign(canvas, { width: image.width, height: image.height });
        canvas.getContext('2d', { willReadFrequently: true }).drawImage(image, 0, 0);
        url = canvas.toDataURL(type, 0.8);
      }
      return url.split(',')[1];
    },
    `data:image/svg+xml,${encodeURIComponent(svg)}`
  );
  const { width, height, data } = PNG.sync.read(Buffer.from(png, 'base64'));
  const [read] = valueOf(readPicture({ width, height, data: new Uint8ClampedArray(data) }));
  const sure = [...field.keys()].filter((index) => !read.doubtful.includes(index));
  expect(sure.length).toBeGreaterThan(20);
  expect(sure.filter((index) => read.field[index] !== field[index])).toEqual([]);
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
  await page.mouse.move(...point(280, 400));
  await page.mouse.up();
  // A corner of the first frame is taken while the second is the chosen one.
  await button(dialog, 'Add a second frame').click();
  await page.mouse.move(...point(280, 400));
  await page.mouse.down();
  await page.mouse.move(...point(340, 540));
  await page.mouse.up();
  await expect(button(dialog, 'Frame 1')).toHaveAttribute('aria-pressed', 'true');
  await button(dialog, 'Frame 2').click();
  await button(dialog, 'Remove this frame').click();
  await button(dialog, 'Read the frame').click();
  await expectField(dialog, 'RR....');
});

test('a picture that is cropped to a field starts with its frame in place', async ({ page }) => {
  await page.goto('/');
  await choose(page, PNG.sync.write(new PNG({ width: 120, height: 240 })));
  await expect(page.locator('dialog .corners')).toHaveAttribute('d', 'M0 0h0M120 0h0M120 240h0M0 240h0');
});

test('a picture that cannot be read is refused with its cause, and pasted rows are counted', async ({
  page
}) => {
  await page.goto('/');
  await choose(page, Buffer.from('not a picture'));
  await expect(page.getByText(/picture is damaged/)).toBeVisible();
  await choose(page, Buffer.alloc(30_000_001));
  await expect(page.getByText(/over 30 MB/)).toBeVisible();
  await page.route('**/reader.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()};Math.ceil = undefined;` });
  });
  await choose(page, PNG.sync.write(new PNG({ width: 60, height: 60 })));
  await expect(page.getByText('The reader failed on this picture')).toBeVisible();
  await page.keyboard.press('Escape');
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
