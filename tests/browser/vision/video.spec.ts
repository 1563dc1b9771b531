import { readFileSync } from 'node:fs';
import { rowsOfField } from '../../../src/lib/engine/field.ts';
import { readStudy, replay } from '../../../src/lib/index.ts';
import { valueOf } from '../../support/boards.ts';
import { READY_SECONDS, SCREEN, recordVersus } from '../../support/vision/record-versus.ts';
import {
  button,
  cellPoint,
  copiedUrl,
  expect,
  expectAccessible,
  expectField,
  mainBoard,
  tab,
  test,
  urlOf
} from '../helpers.ts';
import { doubtfulEdit, drop } from './video-helpers.ts';

/** Both sides chain, and ojama falls. */
const [RULES, SECONDS] = [{ seed: 13, colours: 4, startRate: 20, marginStart: 96 }, 14];

async function choose(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(file);
}

const cornersOf = ({ x, y, width, height }) => [
  [x, y],
  [x + width, y + height]
];

/** Between two points of the video's picture. */
async function drag(page, ...points) {
  const [from, to] = await page
    .getByRole('application')
    .evaluate(
      (svg, corners) =>
        corners.map((corner) => new DOMPoint(...corner).matrixTransform(svg.getScreenCTM()).toJSON()),
      points
    );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

const videoSeconds = (page) => page.getByLabel('Your video').evaluate(({ currentTime }) => currentTime);

test('a recording of the Versus page is framed, read move for move, watched, corrected and found again', async ({
  page
}) => {
  const path = test.info().outputPath('versus.webm');
  const { frames, played } = await recordVersus(page, RULES, SECONDS, path);
  await expect(button(page, 'Resume')).toBeVisible();
  await drop(page, path);
  await page.getByRole('slider', { name: 'To' }).fill('2');
  await expectAccessible(page);
  await button(page, 'Read').click();
  await expect(page.getByText('No field was found in this video.')).toBeVisible();

  await button(page, 'Cancel').click();
  await page.getByRole('slider', { name: 'To' }).press('End');
  await button(page, 'Set frames').click();
  await drag(page, ...cornersOf(frames[0]));
  await button(page, 'Add a second frame').click();
  // It starts as the first one's mirror image, which is a little to the left of the field.
  const mirrored = cornersOf({ ...frames[0], x: SCREEN.width - frames[0].x - frames[0].width });
  for (const [nth, corner] of cornersOf(frames[1]).entries()) await drag(page, mirrored[nth], corner);
  await button(page, 'Read both frames').click();
  await expect(page.getByText('Read 1 round.')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('No place is marked as doubtful.')).toBeVisible();

  const read = replay(valueOf(readStudy(await copiedUrl(page))));
  const { sides } = played;
  const kinds = sides.flatMap(({ turns }) =>
    turns.map(({ turn }) => (turn.pair ? turn.chain.links.length > 0 : 'ojama'))
  );
  expect(new Set(kinds)).toEqual(new Set([true, false, 'ojama']));
  const rowsOf = (field) => rowsOfField(field).join('/');
  for (const [seat, { turns }] of sides.entries())
    expect(read.filter((move) => move.seat === seat).map(({ kind, field }) => [kind, rowsOf(field)])).toEqual(
      turns.map(({ turn }) => [turn.pair ? 'move' : 'ojama', rowsOf(turn.after.field)])
    );

  const firstLanding = READY_SECONDS + Math.min(...sides.map(({ turns }) => turns[0].frame)) / 60;
  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => Math.abs((await videoSeconds(page)) - firstLanding)).toBeLessThan(0.4);
  await page.keyboard.press('Space');
  await expect.poll(() => videoSeconds(page)).toBeGreaterThan(firstLanding + 1);
  await page.keyboard.press('Home');

  await button(page, 'Correct the left field').click();
  const dialog = page.getByRole('dialog');
  await expectAccessible(page);
  await button(dialog, 'Purple').click();
  await page.mouse.click(...(await cellPoint(dialog, 6, 1)));
  await button(dialog, 'It matches').click();

  await page.reload();
  await expect(mainBoard(page)).toHaveAttribute('aria-label', 'Player 1: .....P');
  await expect(tab(page, 'Video')).toHaveAttribute('aria-selected', 'true');
  await choose(page, 'Choose the file', path);
  await expect(page.getByLabel('Your video')).toBeVisible();

  const whole = readFileSync(path);
  const footage = { kilobytes: Math.ceil(whole.length / 1000), start: 0, crops: [[175, 156, 300, 750]] };
  await page.goto(urlOf('/sandbox/', { footage, tree: [doubtfulEdit(1, 'R'), doubtfulEdit(2, 'G')] }));
  await choose(page, 'Choose the file', path);
  await button(page, 'Check the next').click();
  await button(dialog, 'Skip').click();
  await expectField(dialog, '.RG...');
  await expect.poll(() => videoSeconds(dialog)).toBeCloseTo(4.25, 1);
  await button(dialog, 'It matches').click();
  await expectField(dialog, '.R....');
  await button(dialog, 'It matches').click();
  await expect(page.getByText('No place is marked as doubtful.')).toBeVisible();

  const offer = async (buffer) => {
    await page.keyboard.press('Escape');
    await choose(page, 'Read another video', { name: 'a.webm', mimeType: 'video/webm', buffer });
  };
  await offer(whole);
  await expect(page.getByText('It reads inside your frames')).toBeVisible();

  const keptFrames = () => page.evaluate(() => JSON.parse(localStorage['rensa-lab.settings']).videoFrames);
  const fitting = await keptFrames();
  await button(page, 'Set frames').click();
  await drag(page, cornersOf(frames[0])[1], cornersOf({ ...frames[0], width: 0.9 * frames[0].width })[1]);
  // As on a slow line, the match page arrives behind the dialog only after the warning has taken the focus.
  let deliver;
  const delivered = new Promise((done) => (deliver = done));
  await page.route('**/nodes/*.js', (route) => delivered.then(() => route.continue()));
  await button(page, 'Read both frames').click();
  await expect(dialog.getByRole('alert')).toContainText('do not sit in the cells of the left frame', {
    timeout: 60_000
  });
  deliver();
  await expect(page).toHaveURL(/\/match\/#./);
  await expect(button(dialog, 'Set frames')).toBeFocused();
  expect(await keptFrames()).toEqual(fitting);

  await offer(Buffer.from(whole.toString('latin1').replace('V_VP8', 'V_XYZ'), 'latin1'));
  await expect(dialog.getByRole('alert')).toContainText("cannot decode the video's codec, V_XYZ");
  await offer(whole.subarray(1000));
  await expect(dialog.getByRole('alert')).toContainText('This file is damaged');
});
