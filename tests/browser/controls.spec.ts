import { board } from '../support/boards.ts';
import {
  PHONE,
  button,
  cellPoint,
  expect,
  expectAccessible,
  expectField,
  figureOf,
  press,
  stopClock,
  tab,
  test,
  urlOf
} from './helpers.ts';

const START = urlOf('/sandbox/', { queue: ['RG', 'BY', 'PP'] });
const pair = (page) => page.getByTestId('pair').first();
const expectPose = (page, pose) => expect(pair(page)).toHaveAttribute('data-pose', pose);
async function open(page, url = START) {
  await page.goto(url);
  await expectPose(page, '3 up');
}

test('a click drops where the ghost is, whether the mouse or the keys put it there', async ({ page }) => {
  await open(page);
  await page.mouse.click(...(await cellPoint(page, 1, 8)));
  await expectField(page, 'G...../R.....');
  await expectPose(page, '1 up');
  await press(page, 'd');
  await page.mouse.down();
  await page.mouse.up();
  await expectField(page, 'GY..../RB....');
  await expectPose(page, '1 up');
  await press(page, 'u');
  await expectPose(page, '3 up');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps turn the pair all the way round at both walls', async ({ page }) => {
    await open(page);
    const rounds = {
      6: ['6 up', '5 right', '6 down', '6 left', '6 up'],
      1: ['1 up', '1 right', '1 down', '2 left', '1 up']
    };
    for (const [column, poses] of Object.entries(rounds))
      for (const pose of poses) {
        await page.touchscreen.tap(...(await cellPoint(page, Number(column), 6)));
        await expectPose(page, pose);
      }
  });

  test('a notice leaves the pad in Train free', async ({ page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.goto('/train/?form=gtr');
    await button(page, 'Drop').tap();
    const notice = await page.getByRole('alert').boundingBox();
    expect(notice.y + notice.height).toBeLessThan((await button(page, 'Drop').boundingBox()).y);
  });

  test('turning the phone keeps a dialog and what was typed in it', async ({ page }) => {
    await page.goto('/');
    await button(page, 'More').click();
    await button(page, 'Save').click();
    await page.getByRole('dialog').getByLabel('Title').fill('Half a tit');
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.locator('.rail').getByRole('button', { name: 'Save' })).toHaveCount(0);
    await expect(page.getByRole('dialog').getByLabel('Title')).toHaveValue('Half a tit');
  });
});

test('binding a key refuses Ctrl and Alt, stops at Esc, and says who lost it', async ({ page }) => {
  const stored = { version: 1, bindings: { left: { keys: ['ControlLeft', 'KeyJ'], pad: 14 } } };
  await page.addInitScript((text) => (localStorage['rensa-lab.settings'] = text), JSON.stringify(stored));
  await open(page);
  await button(page, 'Settings').click();
  const slot = page.getByRole('button', { name: /^Left, Key 1/ });
  const remark = page.getByRole('dialog').getByRole('alert');
  await slot.click();
  for (const key of ['Control', 'Alt', 'Control+b']) {
    await press(page, key);
    await expect(remark).toContainText('cannot be used');
  }
  await press(page, 'Escape');
  await expect(slot).toContainText('none');
  await slot.click();
  await press(page, 'h');
  await expect(remark).toHaveText('H was taken from “Hint”, which now has no key.');
  await expectAccessible(page);
  await press(page, 'Escape h j');
  await expectPose(page, '1 up');
});

test('a real-time game pauses behind a dialog', async ({ page }) => {
  await open(page);
  await button(page, 'Real time').click();
  for (const name of ['Settings', 'Share']) {
    await button(page, 'Go').click();
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.locator('.stage').getByText('Go', { exact: true })).toBeAttached();
    await press(page, 'Escape');
  }
});

test('a finished game plays back by itself', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page);
  await press(page, 'a s d s s');
  await stopClock(page);
  await button(page.getByRole('status'), 'Watch').click();
  // A move comes every 600 ms.
  await page.clock.runFor(900);
  await expectField(page, '.G..../.R....');
  await page.clock.runFor(1200);
  await expect(page.getByText('No pairs left')).toBeVisible();
  await expectField(page, '.GPY../.RPB..');
});

test('a hat on one axis is bound by pressing it, and then moves the pair', async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { index: 0, id: 'Arcade stick', axes: [0, 0, 9 / 7], buttons: [] };
    navigator.getGamepads = () => [window.pad];
  });
  const push = (position) =>
    page.evaluate(async (position) => {
      for (const value of [position / 3.5 - 1, 9 / 7]) {
        window.pad.axes[2] = value;
        await new Promise((done) => setTimeout(done, 20));
        await new Promise(requestAnimationFrame);
      }
    }, position);
  await open(page);
  await button(page, 'Settings').click();
  for (const [action, position, name] of [
    ['Left', 6, 'Hat ←'],
    ['Drop', 4, 'Hat ↓']
  ]) {
    const cell = page.getByRole('button', { name: new RegExp(`^${action}, Gamepad`) });
    await cell.click();
    await push(position);
    await expect(cell).toContainText(name);
  }
  await page.getByRole('button', { name: /^Hint, Gamepad/ }).click();
  await push(6);
  await expect(page.getByRole('alert')).toHaveText(
    'Gamepad Hat ← was taken from “Left”, which now has gamepad 2.'
  );
  await expectAccessible(page);
  await page.reload();
  await expectPose(page, '3 up');
  await page.mouse.move(...(await cellPoint(page, 6, 8)));
  await expectPose(page, '6 up');
  await push(4);
  await expectField(page, '.....G/.....R');
  // The mouse is still there, but the pad has the lead.
  await expectPose(page, '3 up');
});

test('keys are named as on the player’s keyboard', async ({ page }) => {
  await page.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']])));
  await open(page);
  await expect(button(page, 'Left')).toHaveAttribute('title', 'Left (Q, ←)');
  await page.dispatchEvent('body', 'keydown', { code: 'KeyZ', key: 'w' });
  await expect(button(page, 'Turn left')).toHaveAttribute('title', 'Turn left (W, I)');
});

test('the Pairs tab drops no refused count, and keeps its last pair', async ({ page }) => {
  await open(page, urlOf('/sandbox/', { queue: ['RG'] }));
  await tab(page, 'Pairs').click();
  await page.getByLabel('Ojama to drop').selectText();
  await page.keyboard.type('310');
  await expect(page.getByLabel('Ojama to drop')).toHaveValue('310');
  await expect(button(page, 'Drop ojama')).toBeDisabled();
  await page.getByLabel('Ojama to drop').fill('6');
  await expect(button(page, 'Drop ojama')).toBeEnabled();
  await button(page, 'Remove item 1').click();
  await expect(page.getByText('One pair must stay')).toBeVisible();
  await expect(page.getByLabel('Queue as text')).toHaveValue('RG');
});

test('Best chain counts up with the links', async ({ page }) => {
  await open(page, urlOf('/sandbox/', { field: board('.GB.../.RGB../.RGB../.RGB..'), queue: ['RY'] }));
  await press(page, 'a a s');
  await expect(figureOf(page, 'Best chain')).not.toHaveText('0');
  // Four steps back reach the start, even if the chain has ended by now.
  await press(page, ', , , , .');
  await expect(figureOf(page, 'Best chain')).toHaveText('1');
  await press(page, '. .');
  await expect(figureOf(page, 'Best chain')).toHaveText('3');
});

test('a number that is typed past its limit stays as typed, and is refused', async ({ page }) => {
  await page.goto('/versus/');
  await page.getByText('Match rules').click();
  await page.getByLabel('Starting rate').selectText();
  await page.keyboard.type('12000');
  await expect(page.getByLabel('Starting rate')).toHaveValue('12000');
  await expect(page.getByText('from 1 to 999')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Starting rate')).toHaveValue('70');
});
