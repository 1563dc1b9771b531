import { PNG } from 'pngjs';
import { writeUrl } from '../../../src/lib/formats/own/url.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { newStudy } from '../../../src/lib/study/view.ts';
import { board, valueOf } from '../../support/boards.ts';
import { markedRound } from '../../support/marked-round.ts';
import { button, downloaded, expect, expectAccessible, link, press, tab, test } from '../helpers.ts';

const fields = (page) => page.locator('svg.board');

test('a match in a guide is read, opened on its page, and shared', async ({ page }) => {
  const chapters = [makeChapter({ field: board('RG....') }), { ...markedRound(), task: { kind: 'moves' } }];
  await page.goto(valueOf(writeUrl(newStudy(chapters), '/view/')));
  // The first chapter's chain has one link, and then a step for what is left.
  for (const name of ['Next', 'Next', 'Next chapter']) await button(page, name).click();
  await expect(fields(page).nth(1).locator('[data-mark]')).toHaveCount(1);
  await expect(fields(page).nth(0).locator('[data-mark]')).toHaveCount(0);
  await expectAccessible(page);
  await press(page, 'ArrowLeft');
  await expect(fields(page)).toHaveCount(1);
  await press(page, 'ArrowRight');
  await button(page, /Other line 1: Bo/).click();
  await button(page, 'Next').click();
  const clock = await page.getByTestId('clock').textContent();
  expect(await page.evaluate(() => [localStorage, sessionStorage].map(Object.keys))).toEqual([
    [],
    [expect.stringMatching(/^rensa-lab\.reading\./)]
  ]);
  await page.reload();
  await expect(page.getByTestId('clock')).toHaveText(clock);
  await expect(link(page, 'Practise from here')).toHaveAttribute('href', /\/match\/#./);

  await link(page, 'Edit a copy').click();
  await expect(page).toHaveURL(/\/match\/#./);
  await expect(page.getByTestId('clock')).toHaveText(clock);
  const rows = (await fields(page).nth(1).getAttribute('aria-label')).split(' ').slice(1);
  await button(page, 'Share').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'To edit').click();
  await expect(dialog.getByLabel('URL of this study')).toHaveValue(/\/match\/#./);
  await tab(dialog, 'Text').click();
  await button(dialog, 'Bo').click();
  await expect(dialog.getByLabel('Board text', { exact: true })).toHaveValue(rows.join('\n'));
  await tab(dialog, 'Other sites').click();
  await expect(dialog.getByText('Leaves out: the other side')).toHaveCount(3);
  await expectAccessible(page);
  await tab(dialog, 'Images').click();
  expect(PNG.sync.read(await downloaded(page, 'Save PNG')).width).toBe(1120);
});
