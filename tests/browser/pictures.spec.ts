import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { indexAt } from '../../src/lib/engine/field.ts';
import { board } from '../support/boards.ts';
import { button, downloaded, expect, tab, test, urlOf } from './helpers.ts';

const field = board('B...../RRRR../BBBO..');

async function openImages(page, parts) {
  await page.goto(urlOf('/', parts));
  await button(page, 'Share').click();
  await tab(page, 'Images').click();
}

/** Which channel is strongest low in a cell, in a picture of one well that is `rows` tall. */
function strongest({ data, width }, column, row, rows = 13) {
  const [x, y] = [65 + 100 * column - 50, 35 + 100 * (rows - row) + 82].map((at) =>
    Math.round((at * width) / 700)
  );
  const pixel = [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  return Math.max(...pixel) < 70 ? 'empty' : ['red', 'green', 'blue'][pixel.indexOf(Math.max(...pixel))];
}

test('saves a PNG, a cropped GIF and a CSV, with each step’s marks', async ({ page }) => {
  const shade = (step, ink) => ({ kind: 'shade', index: indexAt(6, 5), ink, step });
  await openImages(page, { field, marks: [shade(0, 'green'), shade(2, 'red')] });
  const png = PNG.sync.read(await downloaded(page, 'Save PNG'));
  expect([png.width, png.height]).toEqual([560, 1120]);
  expect([strongest(png, 1, 1), strongest(png, 1, 2), strongest(png, 6, 5)]).toEqual([
    'blue',
    'red',
    'green'
  ]);

  await page.getByLabel('Crop to the rows in use').check();
  await button(page, 'Animation').click();
  const gif = new GifReader(await downloaded(page, 'Save GIF'));
  const frames = Array.from({ length: gif.numFrames() }, (_, frame) => {
    const data = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(frame, data);
    return { data, width: gif.width };
  });
  const through = (column, row) => frames.map((frame) => strongest(frame, column, row, 5));
  expect(through(1, 1).slice(3)).toEqual(['blue', 'blue', 'empty', 'empty']);
  expect(through(6, 5).join()).toBe('green,empty,empty,empty,red,empty,empty');
  expect(String(await downloaded(page, 'CSV of the links'))).toContain('2,4,1,40,8,0,0,8,320');
});

test('saves a strip as an SVG whose title stays text', async ({ page }) => {
  await openImages(page, { field, title: '</text><b>&"\u0001' });
  await button(page, 'Every link').click();
  const texts = await page.evaluate(
    (svg) => {
      const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
      return [...parsed.querySelectorAll('text, parsererror')].map((text) => text.textContent);
    },
    String(await downloaded(page, 'Save SVG'))
  );
  expect(texts[0]).toBe('</text><b>&"\ufffd');
  expect(texts.join(' ')).toContain('(4 × 10) × (8 + 0 + 0) = 320');
  expect(PNG.sync.read(await downloaded(page, 'Save PNG')).width).toBe(700);
});

test('copies the picture, and says so if the browser refuses', async ({ page }) => {
  await openImages(page, { field });
  const status = page.getByRole('dialog').getByRole('status');
  await button(page, 'Copy picture').click();
  await expect(status).toHaveText('Copied.');
  const bytes = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return [...new Uint8Array(await (await item.getType('image/png')).arrayBuffer())];
  });
  expect(strongest(PNG.sync.read(Buffer.from(bytes)), 1, 2)).toBe('red');

  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await button(page, 'Copy picture').click();
  await expect(status).toContainText('Save the PNG instead');
});

for (const [width, height] of [
  [360, 640],
  [640, 360]
])
  test(`the preview and its buttons fit ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openImages(page, { field });
    await expect(page.getByAltText('Preview of the picture')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'CSV of the links')).toBeInViewport({ ratio: 1 });
  });
