import { writeUrl } from '../../../src/lib/formats/own/url.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { newStudy } from '../../../src/lib/study/view.ts';
import { board, moveTo, valueOf } from '../../support/boards.ts';
import { button, expect, expectAccessible, link, tab, test } from '../helpers.ts';

test('the review names a missed answer, shows the better line, and tries it again', async ({ page }) => {
  const queue = ['RP', 'GB', 'GB'];
  const sides = [
    { name: 'Ann', field: board(''), queue },
    { name: 'Ben', field: board('.GBYR./.RGBYR/.RGBYR/.RGBYR'), queue, tray: 69 }
  ];
  const tree = [{ id: 1, parent: 0, seat: 1, move: moveTo('4u'), note: '' }];
  await page.goto(valueOf(writeUrl(newStudy([{ ...makeChapter(), sides, tree }]), '/match/')));
  await tab(page, 'Review').click();
  await button(page, 'Review this round').click();
  const review = page.getByRole('region', { name: 'Turning points' });
  const point = review.getByRole('button', { name: /^Missed answer Ben · move 1/ });
  await point.click();
  await expect(review).toContainText(
    '69 ojama were due, and a 5-chain in view would have left none of them.'
  );
  await expect(page.getByTestId('race-verdict')).toBeHidden();
  await expectAccessible(page);

  await button(page, 'Play the better line as a branch').click();
  await expect(page.getByRole('button', { name: /^Ben, move 1/ })).toBeVisible();
  await expect(review).toContainText('Turning points of another line');
  await button(page, 'Try again').click();
  await expect(page.getByLabel('You take')).toHaveValue('1');
  await button(page, 'Start').click();
  await button(page, 'Pause').click();
  await page.goBack();
  await tab(page, 'Review').click();
  await point.click();

  await button(page, 'Save as a scenario').click();
  await link(page, 'Play it').click();
  await expect(page.getByText(/69 ojama are coming/)).toBeVisible();
});
