import { board } from '../support/boards.ts';
import {
  PHONE,
  button,
  cellPoint,
  copiedUrl,
  expect,
  expectField,
  figureOf,
  mainBoard,
  press,
  stopClock,
  test,
  urlOf
} from './helpers.ts';

const START = urlOf('/sandbox/', { queue: ['RG', 'RR', 'RB', 'YY'] });
const pair = (page) => page.getByTestId('pair').first();
async function open(page, url = START) {
  await page.goto(url);
  await expect(pair(page)).toBeVisible();
}

test('plays by keyboard, branches, reloads and shares', async ({ page, browser }) => {
  await open(page);
  await press(page, 'x a a s ArrowLeft ArrowLeft ArrowDown');
  await expectField(page, 'R...../R...../RG....');
  await press(page, 'u d s');
  await expectField(page, '...R../RG.R..');
  await page.getByLabel('Note on this move').fill('<b>wide</b>');
  // This click only leaves the note.
  await page.mouse.click(...(await cellPoint(page, 6, 6)));
  await expect(page.getByLabel('Note on this move')).not.toBeFocused();
  await expectField(page, '...R../RG.R..');
  await page.reload();
  await expectField(page, '...R../RG.R..');

  const other = await (await browser.newContext()).newPage();
  await other.goto(await copiedUrl(page));
  await expectField(other, '...R../RG.R..');
  await expect(other.getByLabel('Note on this move')).toHaveValue('<b>wide</b>');
  await other.getByRole('button', { name: /Branch/ }).click();
  await press(other, 'a a s');
  await expect(figureOf(other, 'Score')).toHaveText('40');
  await expect(other.getByRole('tab')).toHaveText(['Moves', 'Coach', 'Pairs', 'Guide']);
  await other.getByRole('button', { name: /1-chain$/ }).click();
  await expect(other.getByTestId('gist')).toContainText('= 40');
  await expect(other.getByRole('list', { name: 'Moves' })).toBeVisible();
  await other.getByRole('button', { name: /^Scoring/ }).click();
  await button(other, 'Go to link 1').click();
  await expect(other.getByTestId('formula')).toContainText('4 × 10');
});

test('retry keeps the pairs, and new pairs can be taken back', async ({ page }) => {
  await open(page, '/sandbox/');
  await press(page, 'a s d s');
  const played = await mainBoard(page).getAttribute('aria-label');
  await press(page, 'r');
  await expectField(page, '');
  await press(page, 'a s d s');
  await expect(mainBoard(page)).toHaveAttribute('aria-label', played);
  await press(page, 'n');
  await button(page, 'Undo').click();
  await expect(mainBoard(page)).toHaveAttribute('aria-label', played);
});

test('goes to the editor and back', async ({ page }) => {
  await page.goto(urlOf('/', { field: board('BB....'), queue: ['RG'] }));
  await button(page, 'Practise').click();
  await expect(pair(page)).toBeVisible();
  await press(page, 'x s');
  await button(page, 'Edit').click();
  await expect(page.getByRole('application')).toBeVisible();
  await expectField(page, 'BBRG..');
});

test('real time drops by itself, pays the drop bonus and pauses', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page);
  await button(page, 'Real time').click();
  await expect(button(page, 'Go')).toBeVisible();
  await stopClock(page);
  await button(page, 'Go').click();
  // Left alone, a pair takes 307 frames to fall and lock.
  await page.clock.runFor(4900);
  await expect(figureOf(page, 'Moves')).toHaveText('0');
  await page.clock.runFor(500);
  await expectField(page, '..G.../..R...');
  await expect(figureOf(page, 'Score')).toHaveText('0');

  await page.keyboard.down('s');
  await page.clock.runFor(500);
  await page.keyboard.up('s');
  await expect(figureOf(page, 'Moves')).toHaveText('2');
  await expect(figureOf(page, 'Score')).toHaveText('9');

  await press(page, 'p');
  await page.clock.runFor(6000);
  await expect(button(page, 'Go')).toBeVisible();
  await expect(figureOf(page, 'Moves')).toHaveText('2');
});

test('plays by gamepad', async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  });
  await open(page);
  for (const number of [1, 15, 13])
    await page.evaluate(async (number) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[number].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }, number);
  await expectField(page, '...RG.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('plays by touching the board and the buttons', async ({ page }) => {
    await open(page);
    await page.touchscreen.tap(...(await cellPoint(page, 5, 6)));
    await page.touchscreen.tap(...(await cellPoint(page, 5, 6)));
    await expect(pair(page)).toHaveAttribute('data-pose', '5 right');
    await expect(button(page, 'Drop')).toBeInViewport({ ratio: 1 });
    for (const name of ['Drop', 'Left', 'Drop']) await button(page, name).tap();
    await expectField(page, '.R..../.R..RG');

    // A flick that begins on the pair drops it, and does not cost the next tap.
    const screen = await page.context().newCDPSession(page);
    const [x, y] = await cellPoint(page, 3, 12);
    const start = Date.now() / 1000;
    for (const [step, type] of ['touchStart', ...Array(6).fill('touchMove'), 'touchEnd'].entries()) {
      const touchPoints = type === 'touchEnd' ? [] : [{ x, y: y + 30 * step }];
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step / 80 });
    }
    await expect(figureOf(page, 'Moves')).toHaveText('3');
    await button(page, 'Take back').tap();
    await expectField(page, '.R..../.R..RG');
  });
});
