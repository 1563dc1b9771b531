import { solve } from '../../../src/lib/index.ts';
import { PUZZLES } from '../../../src/lib/training/puzzles/puzzle-book.ts';
import { bookOn } from '../../../src/lib/training/progress/theme-standings.ts';
import frozen from '../../frozen/progress-2.json' with { type: 'json' };
import { at, board } from '../../support/boards.ts';
import {
  PHONE,
  QUICK_CHAINS,
  banner,
  button,
  expect,
  expectAccessible,
  link,
  mainBoard,
  openTask,
  place,
  test,
  urlOf
} from '../helpers.ts';

test.use(QUICK_CHAINS);

const todayCard = (page) => page.locator('a[href*="?today"]');
const SLOW = { timeout: 20_000 };
const UNSOLVABLE = {
  field: board('RR....'),
  queue: ['BY'],
  goal: { kind: 'chain', n: 1, compare: 'exactly' }
};

async function openOn(page, day) {
  await page.clock.setFixedTime(new Date(2027, 0, day, 12));
  await page.goto('/train/');
}

test('a missed puzzle comes back on a later day, and then rests', async ({ page }) => {
  await openOn(page, 4);
  await page.goto('/train/?puzzle=1');
  await place(page, [at('1u')]);
  await expect(banner(page, 'Not this time')).toBeVisible();
  await openOn(page, 4);
  await expect(todayCard(page)).toContainText('picked for you');
  await openOn(page, 5);
  await expect(todayCard(page)).toContainText('1 due');
  await todayCard(page).click();
  await place(page, (await solve(PUZZLES[0]))[0]);
  await button(banner(page, 'Solved'), 'Next').click(SLOW);
  await expect(page.locator('h1')).toHaveText(/^Today 2 of \d · /);
  await expectAccessible(page);
  await openOn(page, 6);
  await expect(todayCard(page)).toContainText('picked for you');
  await openOn(page, 12);
  await expect(todayCard(page)).toContainText('1 due');
});

test('Progress shows the builds, and Today sets a missed opening', async ({ page }) => {
  await openOn(page, 4);
  await page.evaluate((log) => localStorage.setItem('rensa-lab.progress', JSON.stringify(log)), frozen);
  await page.goto('/train/?tab=progress');
  await expect(page.getByText('Your best is a 4-chain.')).toBeVisible();
  await expect(page.getByText('6 splits in 36 moves.')).toBeVisible();
  await expect(page.getByText('A split is a pair')).toBeVisible();
  await expectAccessible(page);
  await page.goto('/train/?today');
  await expect(page.locator('h1')).toContainText('ABAC');
  await button(page, 'Skip').click();
  await expect(page.locator('h1')).toContainText('Today 2 of');
  await page.reload();
  await expect(page.locator('h1')).toContainText('Today 2 of');
});

test('a theme is chosen, and Next stays on it', async ({ page }) => {
  const [first, second] = bookOn('row13');
  await page.goto('/train/?tab=puzzles');
  await button(page, 'Row 13').click();
  await expect(link(page, /^Puzzle \d/)).toHaveCount(bookOn('row13').length);
  await link(page, new RegExp(`^Puzzle ${first.number}$`)).click();
  await button(page, 'Next puzzle').click();
  await expect(page.locator('h1')).toHaveText(`Puzzle ${second.number} · Row 13`);
});

test('a trial leaves no record; anything in Replay can be dismissed', async ({ page }) => {
  await page.goto(urlOf('/', UNSOLVABLE));
  await openTask(page);
  await expect(page.getByTestId('task')).toHaveText('Fire a chain of exactly 1 link, with one pair.');
  await page.getByLabel('Number', { exact: true }).fill('0');
  await expect(page.getByLabel('Number', { exact: true })).toHaveAttribute('aria-invalid', 'true');
  await page.goto(urlOf('/train/?trial', UNSOLVABLE));
  await place(page, [at('6u')]);
  await expect(banner(page, 'Not this time')).toBeVisible();
  await page.goto('/train/?replay');
  await expect(page.getByText('Nothing is left to replay.')).toBeVisible();

  await page.goto(urlOf('/train/', UNSOLVABLE));
  await place(page, [at('6u')]);
  await expect(banner(page, 'Not this time')).toBeVisible();
  await page.goto('/train/?replay');
  await button(page, 'Dismiss').click();
  await expect(page.getByText('Nothing is left to replay.')).toBeVisible();
});

test('a drill’s options act on the question in view', async ({ page }) => {
  const shown = () => mainBoard(page).getAttribute('aria-label');
  await page.goto('/train/?drill=length');
  await button(page, 'Start').click();
  await expect(page.getByText('The field is hidden')).toBeVisible(SLOW);
  const times = page.getByLabel('Time to look');
  await times.selectOption({ index: (await times.locator('option').count()) - 1 });
  await expect(page.getByText('The field is hidden')).toBeHidden();

  await page.goto('/train/?drill=ojama');
  await button(page, 'Start').click();
  const size = await page.getByLabel('Chains').inputValue();
  const fields = [await shown()];
  for (const next of ['long', size]) {
    await page.getByLabel('Chains').selectOption(next);
    await expect.poll(shown).not.toBe(fields.at(-1));
    fields.push(await shown());
  }
  expect(new Set(fields).size).toBe(3);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the buttons are named, and a double tap on Next drops nothing', async ({ page }) => {
    await page.goto('/train/?puzzle=1');
    const drop = await button(page, 'Drop').boundingBox();
    const point = { x: drop.x + 10, y: drop.y + drop.height / 2 };
    const touch = await page.context().newCDPSession(page);
    // The taps carry their own times, so that a slow machine does not part them.
    async function tap(timestamp) {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: timestamp + 0.03
      });
    }
    await place(page, (await solve(PUZZLES[0]))[0]);
    // That button stands where Drop was, and will be again.
    await expect(button(banner(page, 'Solved'), 'Next puzzle')).toHaveCSS('pointer-events', 'auto');
    await expect(button(page, 'Next puzzle')).toHaveCount(1);
    const now = Date.now() / 1000;
    await tap(now);
    await expect(button(page, 'Drop')).toHaveText('Drop');
    await tap(now + 0.2);
    await expect(button(page, 'Take back')).toBeDisabled();
    await tap(now + 1);
    await expect(button(page, 'Take back')).toBeEnabled();
  });
});
