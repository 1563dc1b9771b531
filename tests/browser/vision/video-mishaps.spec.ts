import { readFileSync, writeFileSync } from 'node:fs';
import { filmRound, framesOf, smallFilm } from '../../support/vision/round-video.ts';
import { PHONE, button, cellPoint, expect, expectField, mainBoard, tab, test, urlOf } from '../helpers.ts';
import { doubtfulEdit, drop } from './video-helpers.ts';

const FILM = smallFilm(10);
const WEBM_CLUSTER = Buffer.from('1f43b675', 'hex');

/** Wipes the seconds from 6 to 8, which are the file's fourth cluster. */
function damage(path) {
  const bytes = readFileSync(path);
  const starts = [-1];
  while (starts.length < 6) starts.push(bytes.indexOf(WEBM_CLUSTER, starts.at(-1) + 1));
  writeFileSync(path, bytes.fill(0, starts[4], starts[5]));
  return Math.ceil(bytes.length / 1000);
}

test.use(PHONE);

test('a damaged video is dropped early, guarded while it is read, dropped again, and checked with undo', async ({
  page
}) => {
  const frames = framesOf(FILM).map((frame) => Object.values(frame).join());
  await page.addInitScript(
    (text) => (localStorage['rensa-lab.settings'] = text),
    JSON.stringify({ version: 1, videoFrames: { '400x320': frames.join(' ') } })
  );
  await page.goto('/library/');
  const [path] = await filmRound(page, FILM, test.info().outputPath());
  const kilobytes = damage(path);

  let startApp;
  const dropped = new Promise((resolve) => (startApp = resolve));
  await page.route('**/entry/start*', (route) => dropped.then(() => route.continue()));
  await page.goto('/versus/');
  await drop(page, path);
  startApp();
  const asksBeforeLeaving = await button(page, 'Read').evaluate(async (read) => {
    read.click();
    await new Promise((drawn) => setTimeout(drawn));
    return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  });
  expect(asksBeforeLeaving).toBe(true);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText(/no pictures from 0:0[56] to 0:08/, {
    timeout: 60_000
  });
  await button(dialog, 'OK').click();
  await expect(page.getByLabel('Your video')).toBeInViewport({ ratio: 0.99 });

  await page.reload();
  await tab(page, 'Notes').click();
  await drop(page, path);
  await expect(page.getByLabel('Your video')).toBeInViewport();
  for (let move = 0; move < 3; move++) await page.keyboard.press('ArrowRight');
  for (const [brush, painted] of [
    ['Purple', /P$/],
    ['Ojama', /O$/]
  ]) {
    await button(page, 'Correct the left field').click();
    await button(dialog, brush).click();
    await page.mouse.click(...(await cellPoint(dialog, 6, 1)));
    await button(dialog, 'It matches').click();
    await expect(mainBoard(page)).toHaveAttribute('aria-label', painted);
  }

  const footage = { kilobytes, start: 0, crops: [[175, 156, 300, 750]] };
  await page.goto(urlOf('/sandbox/', { footage, tree: [doubtfulEdit(1, 'R'), doubtfulEdit(2, 'G')] }));
  await drop(page, path);
  await button(page, 'Check the next').click();
  await dialog.getByRole('application').press('3');
  await expectField(dialog, 'BR....');
  await button(dialog, 'It matches').click();
  await expect(dialog).toContainText('1 place to check');
  await page.keyboard.press('Control+z');
  await expect(dialog).toContainText('2 places to check');
  await expectField(dialog, 'BR....');
  await dialog.getByRole('slider').press('Control+z');
  await expectField(dialog, '.R....');
  await expect(button(dialog, 'Undo')).toBeDisabled();
  await button(dialog, 'Redo').click();
  await expectField(dialog, 'BR....');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expectField(page, 'BR....');
});
