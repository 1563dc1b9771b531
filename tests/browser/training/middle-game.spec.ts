import { SKILL_LESSONS } from '../../../src/lib/training/course/skills/index.ts';
import frozen from '../../frozen/progress-scenarios-2.json' with { type: 'json' };
import { PHONE, button, expect, expectAccessible, link, test } from '../helpers.ts';

test.use(PHONE);

test('a skill’s lesson plays on two fields, and leads to its scenarios', async ({ page }) => {
  const steps = SKILL_LESSONS.harass();
  await page.goto('/train/');
  await page.getByRole('heading', { name: 'The middle game' }).click();
  await link(page, /^Harass/).click();
  await link(page, 'Take the lesson').click();
  await expect(page.locator('svg.board')).toHaveCount(2);
  await expectAccessible(page);
  for (const { says } of steps.slice(0, -1)) {
    for (const part of [page.getByText(says[0]), page.locator('svg.board').last(), button(page, 'Next')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('ArrowRight');
  }
  await expect(page.getByText(/red.*: column 3/i)).toBeAttached();
  await button(page, 'Drop').tap();
  await expect(page.getByTestId('victory')).toBeVisible();
  await button(page, 'On to the scenarios').click();
  await expect(page).toHaveURL(/skill=harass&n=1$/);
  await link(page, 'Back to training').click();
  await expect(link(page, 'Done Take the lesson')).toBeVisible();
});

test('the counter drill’s address and its old misses lead to scenarios', async ({ page }) => {
  await page.clock.setFixedTime(frozen.attempts.at(-1).at + 2 * 86_400_000);
  await page.addInitScript((log) => localStorage.setItem('rensa-lab.progress', log), JSON.stringify(frozen));
  await page.goto('/train/?drill=counter');
  await expect(page).toHaveURL(/skill=answer&n=1$/);
  await page.goto('/train/?today');
  await expect(page.getByText(/offset all but/)).toBeVisible();
  await button(page, 'Next').click();
  await expect(page.getByText(/fill their third column/)).toBeVisible();
  await link(page, 'Train').first().click();
  await expect(link(page, /^Today/)).toContainText('1 due');
});
