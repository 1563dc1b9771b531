import { inputsOf, runText, withInput } from '../../../src/lib/training/sprint/run.ts';
import { emptyRun, steeredRun } from '../../support/sprints.ts';
import { PHONE, banner, button, expect, expectAccessible, link, mainBoard, test } from '../helpers.ts';

test.use(PHONE);

test('a timed build sets a best, which outlives a reload and plays beside the next', async ({ page }) => {
  // The tab holds a run whose last pair is about to land.
  const run = runText(inputsOf(steeredRun()).slice(0, -2).reduce(withInput, emptyRun()));
  await page.goto('/train/');
  await page.evaluate((run) => sessionStorage.setItem('rensa-lab.sprint.3', JSON.stringify({ run })), run);
  await link(page, /^Against the clock/).click();
  await button(page, '3-chain').click();
  await button(page, 'Resume').click();
  await expect(page.getByRole('timer')).toHaveText(/\.\d\d$/);
  await page.reload();
  await expect(banner(page, '3-chain')).toContainText('Your first time');
  const time = await page.getByRole('timer').innerText();
  const uses = (await page.getByRole('cell').allInnerTexts()).map((text) => Number(text.split(' ').at(-1)));
  expect(uses.reduce((a, b) => a + b).toFixed(2)).toBe(time);
  await expect(page.getByText(/^Pair 10/)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.getByRole('slider').press('Home');
  await expect(page.getByText(/^Pair 1:/)).toBeVisible();
  await expect(mainBoard(page)).toHaveAttribute('aria-label', 'You: .GP...');

  await button(page, 'Race again').click();
  await expect(page.getByRole('img', { name: /^Best: .*[RGBYP]{2}/ })).toBeVisible();
  await expect(button(page, 'Drop')).toBeInViewport({ ratio: 1 });
  await button(page, 'Pause').click();
  await button(page, 'Give up').click();
  await button(page, 'New pairs').click();
  await expect(page.getByText(`Personal best: ${time} s`)).toBeVisible();
  await expect(button(page, 'Race my best')).toBeVisible();
});
