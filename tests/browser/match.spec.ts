import { writeUrl } from '../../src/lib/formats/own/url.ts';
import { chapterOfRound } from '../../src/lib/match/rounds.ts';
import { newStudy } from '../../src/lib/study/view.ts';
import { valueOf } from '../support/boards.ts';
import { liveRound } from '../support/rounds.ts';
import { PHONE, button, expect, expectAccessible, press, tab, test } from './helpers.ts';

const ROUND = liveRound({ seed: 7, colours: 3, startRate: 5, marginStart: 96 }).at(-1);
const NAMES = ['Ann', 'Ben'];
const URL = valueOf(writeUrl(newStudy([chapterOfRound(ROUND, 'Round 1', NAMES)]), '/match/'));

test('a round is dragged through, held still mid-chain, and branched by keys', async ({ page }) => {
  await page.goto(URL);
  const { x, y, width } = await page.getByRole('slider').boundingBox();
  await page.mouse.move(x + width / 2, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + 10);
  await page.mouse.up();
  await expect(page.getByTestId('caption').nth(ROUND.winner)).toHaveText(`${NAMES[ROUND.winner]} won`);

  await tab(page, 'Moves').click();
  await page
    .getByRole('button', { name: /-chain/ })
    .first()
    .click();
  await page.getByRole('button', { name: /×/ }).first().click();
  await expect(
    page
      .getByTestId('caption')
      .filter({ hasText: /= \d+.*offset/ })
      .first()
  ).toBeVisible();
  await expect(page.locator('.pops').first()).toHaveCSS('animation-play-state', 'paused');
  await expectAccessible(page);

  await press(page, 'Home 2 x x d d d s');
  await expect(page.getByRole('button', { name: 'Ben, move 1: 6↓' })).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('A move extends this line.')).toBeVisible();
  await press(page, 'Escape');
  await button(page, 'Delete branch').click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuemax', `${ROUND.frame}`);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a touched field is played, with both fields and the timeline in view either way up', async ({
    page
  }) => {
    await page.goto(URL);
    await page.locator('svg.board').first().tap();
    await expect(page.getByText('Playing: Ann', { exact: true })).toBeVisible();
    for (const name of ['Turn left', 'Turn left', 'Right', 'Right', 'Right', 'Drop'])
      await button(page, name).tap();
    await expectAccessible(page);
    for (const size of [PHONE.viewport, { width: 640, height: 360 }]) {
      await page.setViewportSize(size);
      for (const part of await page.locator('.fields svg.board, [role=slider], .match > .verdict').all())
        await expect(part).toBeInViewport({ ratio: 1 });
    }
    await button(page, 'Main line').tap();
    await expect(button(page, 'Try a move: Ben')).toBeVisible();
  });
});
