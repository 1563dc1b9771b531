import { writeUrl } from '../../../src/lib/formats/own/url.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { newStudy } from '../../../src/lib/study/view.ts';
import { board, valueOf } from '../../support/boards.ts';
import { button, expect, expectAccessible, test } from '../helpers.ts';

test('the bar says who is ahead, a hint can be played, and the graph seeks', async ({ page }) => {
  // Ann can fire a chain that buried Ben cannot meet.
  const sides = [
    { name: 'Ann', field: board('.GBYR./.RGBYR/.RGBYR/.RGBYR'), queue: ['RY'] },
    { name: 'Ben', field: board('OOOOOO/'.repeat(10)), queue: ['RY', 'GB', 'BY'] }
  ];
  await page.goto(valueOf(writeUrl(newStudy([{ ...makeChapter(), sides }]), '/match/')));
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuetext', /^Ann [6-9]\d%, Ben \d+%$/);

  await button(page, 'Play on from here').click();
  await expect(page.getByText('Beginner is slow for a stack this high')).toBeVisible();
  await page.getByLabel('You take').selectOption('1');
  await expect(page.getByText('Beginner is slow for a stack this high')).toBeHidden();
  await button(page, 'Close').click();

  const hint = page.getByTestId('match-hint');
  await page.keyboard.press('h');
  await expect(hint).toContainText(/5 links, \d+ ojama, .* They have no answer in view\./);
  await expect(page.getByTestId('hint-ghost')).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press('h');
  await expect(hint).toBeHidden();
  await button(page, 'Hint for Ann').click();
  await page.locator('button.primary', { hasText: 'Play' }).click();

  await page.getByTestId('chance-graph').click();
  await expect(page.getByTestId('clock')).toHaveText(/^0:03\.\d$/);
  await button(page, 'Try a move: Ben').click();
  await button(page, 'Hint for Ben').click();
  await expect(hint).toContainText('Their field holds');
});
