import { pairMove } from '../../../src/lib/engine/move.ts';
import { playMove, startPosition } from '../../../src/lib/engine/play.ts';
import { sightOf } from '../../../src/lib/search/coach/sight.ts';
import { rungHelp } from '../../../src/lib/training/ladder/ladder-help.ts';
import { endingOf, rungOf } from '../../../src/lib/training/ladder/ladder.ts';
import { at } from '../../support/boards.ts';
import {
  PHONE,
  QUICK_CHAINS,
  banner,
  button,
  expect,
  expectAccessible,
  figureOf,
  mainBoard,
  place,
  press,
  test
} from '../helpers.ts';
import { flatStudy } from '../../support/flat.ts';

test.use(QUICK_CHAINS);

const CHAIN = { timeout: 20_000 };

async function winningMoves(rung, seed) {
  const setup = flatStudy({ deal: { seed, colours: rung.colours } });
  const moves = [];
  for (let position = startPosition(setup); ;) {
    const { placement } = await rungHelp({ ...sightOf(setup, position), rung });
    const turn = playMove(setup, position, pairMove(placement));
    moves.push(placement);
    if (endingOf(rung, turn)) return moves;
    position = turn.after;
  }
}

/** The whole field and the whole result are in view, and neither covers the other. */
async function expectResultClearOfField(page) {
  const parts = [mainBoard(page).locator('.well'), page.locator('.result')];
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
  const [field, result] = await Promise.all(parts.map((part) => part.boundingBox()));
  expect(result.y >= field.y + field.height || result.x >= field.x + field.width).toBe(true);
}

test('a rung is won with the plan, and passed by a clean win with no help', async ({ page }) => {
  const moves = await winningMoves(rungOf(2), 1);
  await page.goto('/train/?build=2&seed=1');
  await expect(page.getByTestId('standing')).toContainText('With the planWins: 0 of 1');
  for (const placement of moves) {
    await expect(page.getByTestId('hint-ghost')).toHaveCount(2);
    await expect(page.getByTestId('advised')).toContainText(
      new RegExp(`${placement.column}.*${placement.direction}`)
    );
    await place(page, [placement]);
  }
  await expect(banner(page, 'Next, the plan is hidden').getByTestId('victory')).toHaveText('2-chain!', CHAIN);
  await expectResultClearOfField(page);
  await button(page, 'No help').click();
  await expect(page).toHaveURL(/build=2$/);
  await page.goto('/train/?build=2&seed=2');
  await expect(page.getByTestId('standing')).toContainText('No helpWins: 0 of 1');
  await expect(page.getByTestId('hint-ghost')).toHaveCount(0);
  await place(page, await winningMoves(rungOf(2), 2));
  await expect(banner(page, 'Passed!')).toBeVisible(CHAIN);
  await page.getByRole('link', { name: 'Continue: Stairs: three and one' }).click();
  await page.getByRole('link', { name: 'Back to training' }).click();
  await expect(page.getByRole('link', { name: 'Build a 2-chain Done' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Build a 3-chain Stage 1 of 3' })).toBeVisible();
  await page.getByRole('link', { name: /^Progress/ }).click();
  await expect(page.getByRole('row', { name: /^Chains from an empty field 2 2/ })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a reload keeps the build, and a loss is tried again from where it went wrong', async ({ page }) => {
    await page.goto('/train/?build=5&seed=1');
    const moves = await winningMoves(rungOf(5), 1);
    await place(page, moves.slice(0, 6));
    const field = await mainBoard(page).getAttribute('aria-label');
    await page.goto('/train/?build=5');
    await expect(mainBoard(page)).toHaveAttribute('aria-label', field);
    await expectAccessible(page);

    await expect(async () => {
      await press(page, 's');
      await expect(banner(page, /Column 3 is full|Only/)).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [0] });
    const again = page.getByRole('button', { name: /Try again from move/ });
    const move = Number((await again.textContent()).match(/\d+/));
    expect(move).toBeGreaterThan(6);
    await expectResultClearOfField(page);
    await expectAccessible(page);
    await again.click();
    await expect(page.getByText(`Move ${move}, crossed out:`)).toBeVisible();
    await expect(page.getByTestId('crossed')).toHaveCount(2);
    await expect(figureOf(page, 'Pairs left')).toHaveText(String(rungOf(5).pairs - move + 1));
  });
});

test('a harmful move is warned of, and two losses offer the plan again', async ({ page }) => {
  await page.goto('/train/?build=5');
  await button(page, 'Warnings only').click();
  await page.goto('/train/?build=5&seed=3');
  const moves = await winningMoves(rungOf(5), 3);
  await place(page, [...moves.slice(0, -1), at(moves.at(-1).column > 3 ? '1u' : '6u')]);
  await expect(page.getByText(/Your last move: It misses the [56]-chain/)).toBeVisible();

  for (const seed of [1, 2]) {
    await page.goto(`/train/?build=5&seed=${seed}`);
    await expect(page.getByTestId('standing')).toContainText('Warnings only');
    await expect(async () => {
      await press(page, 's');
      await expect(banner(page, /Column 3 is full|Only/)).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [0] });
  }
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.getByRole('button', { name: /^Try again from/ })).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'More help: With the plan')).toBeInViewport({ ratio: 1 });
  await button(page, 'More help: With the plan').click();
  await expect(page.getByTestId('hint-ghost')).toHaveCount(2);
});

test('the placement test skips ahead to the chain that was fired', async ({ page }) => {
  await page.goto('/train/');
  await page.getByRole('link', { name: /placement test/ }).click();
  await expect(page.locator('h1')).toHaveText('Placement test');
  await page.goto('/train/?placement&seed=1');
  await place(page, await winningMoves(rungOf(5), 1));
  await expect(banner(page, /skips ahead to the [56]-chain/)).toBeVisible(CHAIN);
  await page.getByRole('link', { name: /Continue: Build a [56]-chain/ }).click();
  await expect(page.getByTestId('standing')).toContainText('No help');
  await page.getByRole('link', { name: 'Back to training' }).click();
  await expect(page.getByText(/(8 skipped, 26|10 skipped, 24) to go/)).toBeVisible();

  await page.goto('/train/?placement&seed=2');
  await expect(async () => {
    await press(page, 's');
    await expect(banner(page, /Your earlier [56]-chain still counts/)).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
});
