import { pairMove } from '../../../src/lib/engine/move.ts';
import { writeUrl } from '../../../src/lib/formats/own/url.ts';
import { addOpponent } from '../../../src/lib/match/commands.ts';
import { chapterOfRound } from '../../../src/lib/match/rounds.ts';
import { makeChapter } from '../../../src/lib/study/study.ts';
import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { START_VIEW, newStudy } from '../../../src/lib/study/view.ts';
import { at, board, valueOf } from '../../support/boards.ts';
import { liveRound } from '../../support/rounds.ts';
import { PHONE, button, expect, expectAccessible, press, tab, test } from '../helpers.ts';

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

  await button(page, 'What decided it?').click();
  await expect(tab(page, 'Review')).toHaveAttribute('aria-selected', 'true');
  await expect(button(page, 'Review this round')).toBeHidden();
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
  await expect(button(page, 'Ben: switch to the other side')).toBeVisible();
  await tab(page, 'Notes').click();
  await expect(button(page, 'Take back')).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
  await press(page, 'Escape');
  await expect(button(page, 'Undo')).toBeEnabled();
  await tab(page, 'Review').click();
  await button(page, 'Delete branch').click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuemax', `${ROUND.frame}`);
});

test('a double click on a field drops nothing, and only a side that is left behind is said to stop', async ({
  page
}) => {
  await page.goto(URL);
  await tab(page, 'Review').click();
  await page.locator('svg.board').first().dblclick({ delay: 40 });
  await expect(page.getByText(/^This line plays/)).toBeVisible();
  await expect(page.getByTestId('clock')).toHaveText('0:00.0');
  await press(page, 'x x d d d s');
  await expect(page.getByText('A move extends this line.')).toBeVisible();
  const stopped = page.getByTestId('caption').filter({ hasText: 'No moves after' });
  await expect(stopped).toHaveCount(0);
  await press(page, 'Escape End');
  await expect(stopped).toHaveCount(1);
});

test('a link’s formula and its ojama are never cut off, on the page or in an embed', async ({ page }) => {
  const chapter = addOpponent({ seed: 1, colours: 4 })(
    makeChapter({
      field: board('RRRGGG/RRRGGG/YYYBBB/YYYBBB'),
      queue: ['PP'],
      tree: treeOfLine([pairMove(at('1u'))])
    }),
    START_VIEW
  ).chapter;
  for (const [path, width, height] of [
    ['/match/', 1280, 720],
    ['/match/', 360, 640],
    ['/match/', 640, 360],
    ['/view/', 280, 520]
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(valueOf(writeUrl({ ...newStudy([chapter]), view: { ...START_VIEW, frame: 70 } }, path)));
    const caption = page.getByTestId('caption').first();
    await expect(caption).toContainText('offset');
    const room = (await caption.boundingBox()).width;
    for (const line of await caption.locator('> *').all())
      expect((await line.boundingBox()).width).toBeLessThanOrEqual(room);
  }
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

    await page.setViewportSize(PHONE.viewport);
    await button(page, 'To the end').tap();
    await button(page, 'What decided it?').tap();
    await expect(page.getByRole('region', { name: 'Turning points' })).toBeInViewport({ ratio: 1 });
  });
});
