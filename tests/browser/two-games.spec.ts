import { toFlat } from '../../src/lib/formats/own/flat-study.ts';
import { writePuyop } from '../../src/lib/formats/foreign/puyop.ts';
import { makeChapter } from '../../src/lib/study/study.ts';
import { treeOfLine } from '../../src/lib/study/tree.ts';
import { newStudy } from '../../src/lib/study/view.ts';
import { moveTo } from '../support/boards.ts';
import { PHONE, button, expect, expectAccessible, expectField, paste, test, urlOf } from './helpers.ts';

test.use(PHONE);

const game = (moves, queue) =>
  newStudy([makeChapter({ queue, tree: treeOfLine(moves.split(' ').map(moveTo)) })]);

test('a game on the same pairs becomes a branch, and is compared move by move', async ({ page }) => {
  const queue = ['RR', 'GB', 'RR', 'YY'];
  await page.goto(urlOf('/sandbox/', toFlat(game('1u 5u 2u', queue.slice(0, 3)))));
  await expect(button(page, 'Watch')).toBeVisible();
  await expect(button(page, 'Compare')).toBeHidden();
  const { url } = writePuyop(game('1u 1r 4u 6u', queue));

  await paste(page, url);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('This game would branch off yours at move 2. It has 3 new moves.');
  await expectAccessible(page);
  await button(dialog, 'Add as a branch').click();
  await expectField(page, 'G...../R...../RB....');

  await button(page, 'Compare').click();
  const row = (name) => dialog.getByRole('row', { name }).getByRole('cell');
  await expect(dialog).toContainText('Move 2 of 4');
  await expect(row('Splits')).toHaveText(['0', '1']);
  await button(dialog, 'Forward').click();
  await expect(row('Longest fired')).toHaveText(['1-chain', '–']);
  await expect(dialog.getByRole('slider')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.keyboard.press('End');
  await button(dialog, 'Ended at move 3').click();
  await expectField(page, '....B./....G.');

  await page.keyboard.press('Control+z');
  await expect(button(page, 'Compare')).toBeHidden();
  await button(page, 'More').click();
  await button(page, 'Import').click();
  await dialog.getByRole('textbox').fill(url);
  await button(dialog, 'Open').click();
  await button(page, 'Open by itself').click();
  await expect(page.getByRole('button', { name: '6↑' })).toBeAttached();
  await expect(button(page, 'Compare')).toBeHidden();
});
