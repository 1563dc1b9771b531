import { writeUrl } from '../../../src/lib/formats/own/url.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { newStudy } from '../../../src/lib/study/view.ts';
import { board, valueOf } from '../../support/boards.ts';
import { button, expect, expectAccessible, test } from '../helpers.ts';

test('the race says whether to fire, shows a chain’s pairs, and plays it as a branch', async ({ page }) => {
  const field = board('.GBYR./.RGBYR/.RGBYR/.RGBYR');
  const sides = [
    { name: 'Ann', field, queue: ['RY', 'GB', 'BY'] },
    { name: 'Ben', field: board('OOOOOO/'.repeat(10)), queue: ['RY', 'GB', 'BY'] }
  ];
  await page.goto(valueOf(writeUrl(newStudy([{ ...makeChapter(), sides }]), '/match/')));
  const verdict = page.getByTestId('race-verdict');
  await expect(verdict).toHaveText(/^Fire: Your 5-chain sends \d+\. That is probably lethal\.$/);
  await expect(page.getByTestId('race-exchange')).toContainText('It is lethal unless they pop something.');
  await page.getByRole('button', { name: /^Main chain/ }).hover();
  await expect(page.locator('svg.board').first().locator('.ghost').first()).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Play as a branch: Ann, Main chain').click();
  await expect(verdict).toHaveText('Pause to see whether to fire.');
  await button(page, 'Ann: switch to the other side').click();
  await expect(verdict).toHaveText(/^Lost: Every placement chokes\. \d+ ojama are due\.$/, {
    timeout: 20_000
  });
});
