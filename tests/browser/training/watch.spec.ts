import { QUESTIONS } from '../../../src/lib/training/drills/watch/round.ts';
import { PHONE, button, expect, expectAccessible, link, test } from '../helpers.ts';

test.use(PHONE);

test('the opponent is watched, hidden for a question, and shown with the answer and a score', async ({
  page
}) => {
  await page.goto('/train/?tab=drills');
  await link(page, 'Watching the opponent').click();
  await button(page, 'Start').click();
  const rival = page.getByRole('img', { name: /^Rival:/ });
  const PUYO = /: .*[RGBYP]/;
  await expect(rival).toHaveAccessibleName(PUYO);

  // The round is taken up again at its last question.
  await button(page, 'Pause').click();
  await page.evaluate((at) => {
    const kept = JSON.parse(sessionStorage['rensa-lab.watch']);
    const answers = Array(at).fill({ given: 1, right: true });
    sessionStorage['rensa-lab.watch'] = JSON.stringify({ ...kept, at, answers, watched: 1000, links: 4 });
  }, QUESTIONS - 1);
  await page.reload();
  const choice = page.getByRole('group', { name: /\?$/ }).getByRole('button').first();
  await expect(choice).toBeInViewport({ ratio: 1, timeout: 30_000 });
  await expect(rival).not.toHaveAccessibleName(PUYO);
  await choice.click();
  await expect(rival).toHaveAccessibleName(PUYO);
  await expect(rival.locator('.ghost').first()).toBeVisible();
  await expectAccessible(page);

  await button(page, 'See the score').click();
  await expect(page.getByTestId('victory')).toHaveText(/[56] of 6 right/);
  await link(page, 'Back to training').click();
  await expect(link(page, 'Watching the opponent')).toContainText('1 of 1 round passed');
});
