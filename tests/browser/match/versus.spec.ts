import { DEFAULT_HANDLING } from '../../../src/lib/game/input.ts';
import { recordFrame } from '../../../src/lib/game/recording.ts';
import { liveRound } from '../../support/rounds.ts';
import {
  PHONE,
  banner,
  button,
  cellPoint,
  expect,
  expectAccessible,
  link,
  mainBoard,
  press,
  recentRecords,
  stopClock,
  tab,
  test
} from '../helpers.ts';

const pairs = (page) => page.getByTestId('pair');

async function start(page, opponent, firstTo = 1) {
  await page.goto('/versus/');
  await page.getByRole('button', { name: opponent }).click();
  await page.getByText('Match rules').click();
  await page.getByLabel('Wins needed').fill(String(firstTo));
  await page.getByLabel('Choose the seed').check();
  await page.getByLabel('Seed', { exact: true }).fill('1');
  await button(page, 'Start the match').click();
  await expect(button(page, 'Pause')).toBeEnabled();
}

/** Opens Versus on a recorded round against the top level, paused just before the player is buried. */
async function nearlyLost(page, firstTo) {
  const rules = { seed: 13, colours: 3, startRate: 5, marginStart: 96 };
  const states = liveRound(rules);
  expect(states.at(-1).winner).toBe(1);
  const recording = states
    .slice(1, -10)
    .map(({ sides }) => recordFrame(sides.map(({ player }) => player.hands.held)));
  const settings = { ...rules, ...DEFAULT_HANDLING, matchColours: 3, opponent: 'coach', firstTo };
  const stored = {
    version: 2,
    settings,
    seed: rules.seed,
    seedChosen: true,
    recordings: [recording.join('')],
    ended: false
  };
  await page.addInitScript((text) => (sessionStorage['rensa-lab.match'] ??= text), JSON.stringify(stored));
  await page.goto('/versus/');
  await button(page, 'Resume').click();
  await expect(banner(page, 'Winner: Master')).toBeVisible();
}

/** Nothing of a round's end lies on a field or a pad button, where it would mislead or meet a finger. */
async function expectEndApart(page) {
  const end = await banner(page, 'Winner:').boundingBox();
  for (const part of [...(await page.locator('svg.board').all()), button(page, 'Drop')]) {
    const { x, y, width, height } = await part.boundingBox();
    expect(
      x >= end.x + end.width || end.x >= x + width || y >= end.y + end.height || end.y >= y + height
    ).toBe(true);
    await expect(part).toBeInViewport({ ratio: 1 });
  }
}

test('a lost round is studied: its deciding chain is found, branched before, and played on to the end', async ({
  page
}) => {
  await nearlyLost(page, 1);
  await expectEndApart(page);
  await button(page, 'Study this round').click();
  await expect(page.getByText(/^Master won: You choked/).first()).toBeVisible();
  await page
    .getByRole('button', { name: /Master.* [1-9]\d* sent$/ })
    .last()
    .click();
  await button(page, 'Try a move: You').click();
  await press(page, 'd d d x x s');
  await button(page, 'Done').click();
  const branches = page.getByRole('button', { name: /, move \d+/ });
  await expect(branches).toHaveCount(1);

  await button(page, 'Play on from here').click();
  await page.getByLabel('You take').selectOption({ label: 'Right field · Master' });
  await expectAccessible(page);
  await button(page, 'Start').click();
  await expect(button(page, 'Pause')).toBeEnabled();
  await page.reload();
  await button(page, 'Resume').click();
  await page.keyboard.down('s');
  await button(page, 'Study this round').click({ timeout: 40_000 });
  await page.keyboard.up('s');
  await expect(branches).toHaveCount(2);
  await expect(page.getByText(/ won: .* choked/).first()).toBeVisible();
  await expect.poll(() => recentRecords(page)).toHaveLength(1);

  // The match has waited.
  await link(page, 'Versus').click();
  await button(page, 'See the results').click();
  await button(page, 'New match').click();
  const character = page.getByLabel('How it plays');
  await expect(character).toHaveCount(0);
  await page.getByRole('button', { name: /^Club/ }).click();
  await character.selectOption({ label: 'Rushes with an early chain' });
  await page.getByRole('button', { name: /^Expert/ }).click();
  await expect(character).toHaveValue('rusher');
  await expectAccessible(page);
  await button(page, 'Study the last match').click();
  await tab(page, 'Review').click();
  await expect(branches).toHaveCount(2);
});

test('two players share a keyboard', async ({ page }) => {
  await start(page, /^A friend/);
  await press(page, 'a x ArrowRight i');
  await expect(pairs(page).first()).toHaveAttribute('data-pose', '2 right');
  await expect(pairs(page).last()).toHaveAttribute('data-pose', '4 left');
  await page.reload();
  await expect(page.getByText('Paused')).toBeVisible();
  await expect(pairs(page).last()).toHaveAttribute('data-pose', '4 left');
});

test('a match is saved as its page is hidden, since the page may never be told that it closes', async ({
  page
}) => {
  await start(page, /^A friend/);
  await press(page, 'a x');
  await expect(pairs(page).first()).toHaveAttribute('data-pose', '2 right');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Storage.prototype.setItem = () => {};
  });
  await page.reload();
  await expect(pairs(page).first()).toHaveAttribute('data-pose', '2 right');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('both fields and the buttons share the screen', async ({ page }) => {
    await start(page, /^Beginner/);
    await button(page, 'Left').tap();
    await expect(pairs(page).first()).toHaveAttribute('data-pose', '2 up');
    const next = page.getByRole('group', { name: 'Next' });
    await expect(next).toHaveCount(2);
    for (const part of [...(await page.locator('svg.board').or(next).all()), button(page, 'Drop')])
      await expect(part).toBeInViewport({ ratio: 1 });
    const [own, other] = await page
      .locator('svg.board')
      .evaluateAll((boards) => boards.map((svg) => svg.getBoundingClientRect().width));
    expect(own).toBeGreaterThan(1.8 * other);
  });

  test('a flick drops one pair all the way', async ({ page }) => {
    await page.clock.install({ time: 0 });
    await start(page, /^Beginner/);
    await stopClock(page);
    const [x, y] = await cellPoint(page, 3, 9);
    const screen = await page.context().newCDPSession(page);
    await Promise.all(
      [
        ['touchStart', [{ x, y }]],
        ['touchMove', [{ x, y: y + 80 }]],
        ['touchEnd', []]
      ].map(([type, touchPoints]) => screen.send('Input.dispatchTouchEvent', { type, touchPoints }))
    );
    // The page's clock shows 0:04 for only a second, so time goes on in steps.
    for (let step = 0; step < 10 && !(await page.getByText('0:04').isVisible()); step++)
      await page.clock.runFor(500);
    // Each row of a soft drop is a point, and a pair left to itself earns none.
    const score = page.locator('.own .score');
    await expect(score).toHaveText(/You\s*(9|10|11)$/);
    await expect(page.getByText('0:04')).toBeVisible();
    await expect(mainBoard(page)).toHaveAttribute('aria-label', /^You: \S{6} \S{6}$/);
  });

  test('a round ends away from the finger, and ending the match can be undone', async ({ page }) => {
    await nearlyLost(page, 2);
    await expectEndApart(page);
    await expectAccessible(page);
    const scores = await page.locator('.side .score b').allTextContents();
    await button(page, 'End the match').tap();
    for (const score of scores)
      await expect(page.getByRole('cell', { name: score, exact: true })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Go back to the match').press('Enter');
    await expect(button(page, 'Next round')).toBeVisible();
  });
});
