import { judgeOpening } from '../../../src/lib/training/forms/opening-coach.ts';
import { seedWithOpening } from '../../../src/lib/engine/openings.ts';
import { at } from '../../support/boards.ts';
import { formSolution } from '../../support/forms.ts';
import {
  QUICK_CHAINS,
  banner,
  button,
  expect,
  expectAccessible,
  link,
  mainBoard,
  place,
  press,
  test
} from '../helpers.ts';

test.use(QUICK_CHAINS);

const moves = (text) => text.split(' ').map(at);

test('a form names the puyo that broke it, and is built after Retry', async ({ page }) => {
  await page.goto('/train/?form=gtr&seed=1');
  await expect(page.locator('.slot')).toHaveCount(11);
  await place(page, moves('2d 3u 1r 3u 2u 1r 4u 2u 2u 2r 1r'));
  await expect(banner(page, 'Move 11 broke the form')).toContainText(
    'No pair can reach the trigger past the blue puyo in column 2'
  );
  const solution = formSolution('gtr', 1);
  await press(page, 'r');
  await place(page, solution);
  await expect(banner(page, 'Built')).toContainText(`${solution.length} moves`);
  await page.reload();
  await button(page, 'Go on to a tail').click();
  await expect(page.getByText('Add a tail')).toBeVisible();
  await expect(mainBoard(page).getByText('+').first()).toBeVisible();
  await link(page, 'Back to training').click();
  await expect(link(page, /^GTR/)).toContainText(`Best: ${solution.length} moves`);
});

test('the guide says why it changes sides', async ({ page }) => {
  await page.goto('/train/?form=gtr&seed=10');
  await place(page, moves('1u 2u'));
  await expect(banner(page, 'The left side is lost')).toContainText(/puyos? in column 2.*on the right/);
});

test('the tail drill says which puyo covers the trigger', async ({ page }) => {
  await page.goto('/train/?tail&seed=1');
  await place(page, moves('2r 1u'));
  await expect(banner(page, 'The trigger is under')).toContainText('puyo in column 1');
});

test('an opening explains a miss, and is finished with good moves', async ({ page }) => {
  const seed = seedWithOpening('ABAC', 5);
  const line = [];
  for (let move = 0; move < 4; move++) {
    const { miss } = await judgeOpening({ seed, placements: [...line, at('3u')] });
    line.push(miss?.good[0] ?? at('3u'));
  }
  await page.goto('/train/?opening=ABAC&seed=5');
  await place(page, [at('3u')]);
  await expect(banner(page, 'Move 1 is a miss')).toContainText(/cannot make any.*Better: .*Why: /s);
  await expectAccessible(page);
  await button(page, 'Try that move again').click();
  await place(page, line.slice(0, 2));
  await expect(page.getByText('Move 2 is good.')).toBeVisible();
  await place(page, line.slice(2));
  await expect(banner(page, 'Finished, after a miss')).toBeVisible({ timeout: 20_000 });
  await link(page, 'Back to training').click();

  await link(page, 'Opening book').click();
  await button(page, 'Third pair').first().click();
  await expect(page.getByRole('img', { name: /^Move 3/ })).toHaveCount(10, { timeout: 20_000 });
  await expectAccessible(page);
});
