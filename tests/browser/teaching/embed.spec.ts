import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { at, board } from '../../support/boards.ts';
import { button, expect, expectAccessible, expectField, link, mainBoard, test, urlOf } from '../helpers.ts';

const PARTS = {
  field: board('RG..../RRG.../GGB...'),
  queue: ['RY'],
  tree: treeOfLine([{ placement: at('1u') }]),
  note: 'See [link 2] and [6,12].',
  view: { node: 0, step: 0, seconds: 0 }
};

test('a board is embedded 160 px wide, plays on a click, and leads to the full reader', async ({ page }) => {
  await page.goto(urlOf('/', PARTS));
  await button(page, 'Share').click();
  await button(page, 'To embed').click();
  await button(page, 'Board only').click();
  await page.getByLabel('Caption').fill('GTR & <b>');
  const preview = page.frameLocator('iframe');
  await expect(preview.getByRole('heading')).toHaveText('GTR & <b>');
  await button(preview, 'Play').press('Enter');
  await expectField(preview, 'Y.B...');

  const html = await page.getByLabel('HTML to embed').inputValue();
  const [, src, width, height] = /src="(.*?)".* width="(\d+)" height="(\d+)"/.exec(html);
  await page.setViewportSize({ width: Number(width), height: Number(height) });
  await page.goto(src.replaceAll('&#38;', '&'));
  await expect(mainBoard(page)).toBeInViewport({ ratio: 0.99 });
  expect((await mainBoard(page).boundingBox()).width).toBe(160);
  await expectAccessible(page);
  await page.mouse.click(80, 100);
  await expect(button(page, 'Pause')).toBeVisible();

  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(await link(page, 'Open in the full reader').getAttribute('href'));
  await button(page, 'link 2').hover();
  await expect(page.locator('.halo')).toHaveCount(4);
  await expect(page.getByText('Untitled study')).toHaveCount(0);
  expect((await page.locator('section.card').boundingBox()).height).toBeLessThan(100);
});
