import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { makeGoal } from '../../../src/lib/engine/puzzle/goal.ts';
import { toFlat } from '../../../src/lib/formats/own/flat-study.ts';
import { gtrGuide } from '../../../src/lib/study/gtr-guide/guide.ts';
import { board } from '../../support/boards.ts';
import { flatStudy } from '../../support/flat.ts';
import {
  PHONE,
  button,
  cellPoint,
  expect,
  expectAccessible,
  expectField,
  link,
  mainBoard,
  press,
  tab,
  test,
  urlOf
} from '../helpers.ts';

const GUIDE = urlOf('/view/', toFlat(gtrGuide('en')));
const QUESTION = urlOf('/view/', {
  ...toFlat(gtrGuide('en')),
  view: { chapter: 6, node: 0, step: 0, seconds: 0 }
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, serviceWorkers: 'allow' });

  test('the example is read to its end, and nothing lasting is stored', async ({ page }) => {
    await page.goto('/view/');
    await link(page, 'GTR and its tails').tap();
    await expect(button(page, 'link 1')).toBeVisible();
    await expectAccessible(page);
    const next = page.locator('button.primary');
    await next.tap();
    await expect(page.getByTestId('formula')).toContainText('= 40');
    const menu = page.getByRole('combobox');
    await menu.selectOption({ index: 3 });
    await button(page, 'Back').tap();
    await button(page, 'Next chapter').tap();
    await expect(menu).toHaveValue('3');
    while (!(await button(page, 'Skip').isVisible())) await next.tap();

    await expect(page.getByTestId('pair')).toBeVisible();
    await expect(page.getByText('A Y tail.')).toBeHidden();
    await expectAccessible(page);
    await button(page, 'Drop').tap();
    await expect(page.getByText('Not there.')).toBeVisible();
    await page.reload();
    await button(page, 'Try again').tap();
    await page.touchscreen.tap(...(await cellPoint(page, 3, 4)));
    await press(page, 's');
    await expect(page.getByText('That’s it!')).toBeVisible();
    await expectAccessible(page);
    while ((await menu.inputValue()) !== '7') await next.tap();

    const stored = await page.evaluate(async () => [
      ...Object.keys(localStorage),
      ...(await indexedDB.databases()),
      ...(await caches.keys()),
      ...(await navigator.serviceWorker.getRegistrations())
    ]);
    expect(stored).toEqual([]);
  });
});

test('a question is answered by mouse or by keys, and leads to the sandbox and the editor', async ({
  page
}) => {
  await page.goto(QUESTION);
  await expect(page.getByTestId('pair')).toBeVisible();
  await page.mouse.click(...(await cellPoint(page, 4, 5)));
  await expect(page.getByText('Upright in column 4')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Enter');
  await expect(page.getByTestId('pair')).toHaveAttribute('data-pose', '4 up');
  await press(page, 'z ArrowDown');
  await expect(page.getByText('That’s it!')).toBeVisible();

  await link(page, 'Practise from here').click();
  await expect(page).toHaveURL(/\/sandbox\/#/);
  await expectField(page, 'RGB.../RRGBB./GGBYY.');
  await page.goBack();
  await link(page, 'Edit a copy').click();
  await expect(tab(page, 'Tools')).toBeVisible();
  await expectField(page, 'RGB.../RRGBB./GGBYY.');
});

test('the editor offers the example', async ({ page }) => {
  await page.goto('/');
  await tab(page, 'Tools').click();
  await button(page, 'GTR and its tails').click();
  await expectField(page, 'RG..../RRG.../GGB...');
});

test('a version 1 URL opens, and a damaged one gets its cause', async ({ page }) => {
  const [hash] = /r1-[\w-]+/.exec(readFileSync('tests/frozen/version-1.json', 'utf8'));
  await page.goto(`/view/#${hash}`);
  await expect(page.getByTestId('aim')).toBeVisible();
  for (const url of [GUIDE.slice(0, -9), '/view/index.html#%E0']) {
    await page.goto(url);
    await expect(page.getByRole('alert')).toContainText('cut short or altered');
  }
});

test('it is embedded in another origin, 280 px wide, with storage blocked', async ({ page, baseURL }) => {
  const blog = createServer((_, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(
        `<link rel="icon" href="data:,"><input autofocus><div style="height:900px"></div>` +
          `<iframe src="${baseURL}${GUIDE}" width="280" height="520" style="border:0"></iframe><div style="height:900px"></div>`
      )
  );
  await once(blog.listen(0, '127.0.0.1'), 'listening');
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        }
      });
  });
  try {
    await page.goto(`http://127.0.0.1:${blog.address().port}/`);
    const frame = page.frameLocator('iframe');
    await expect(button(frame, 'link 1')).toBeAttached();
    await press(page, 'a ArrowRight');
    await expect(page.locator('input')).toHaveValue('a');
    await expect(button(frame, 'Back')).toBeDisabled();
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await page.evaluate(() => scrollTo(0, 850));
    await button(frame, 'Next').click();
    await press(page, 'ArrowRight ArrowRight ArrowRight');
    await expect(frame.getByRole('combobox')).toHaveValue('1');
    expect(await page.evaluate(() => scrollY)).toBe(850);
    expect(await frame.locator('html').evaluate((html) => [html.scrollWidth, html.scrollHeight])).toEqual([
      280, 520
    ]);
    await expect(link(frame, 'Edit a copy')).toHaveAttribute('target', '_blank');
  } finally {
    blog.close();
  }
});

test('a double click into a puzzle places nothing, and the solver shows its answer in place', async ({
  page
}) => {
  const puzzle = flatStudy({
    title: 'Two',
    note: 'Look **here**: [1,1]',
    field: board('RRR...'),
    queue: ['RG'],
    goal: makeGoal({ kind: 'chain', n: 1 })
  });
  await page.setViewportSize(PHONE.viewport);
  await page.goto(urlOf('/view/', { title: 'One', later: [puzzle] }));
  await button(page, 'Next chapter').click();
  const { x, y, width } = await button(page, 'Drop').boundingBox();
  await button(page, 'Back').click();
  // Here Drop comes to lie where Next chapter is.
  const at = { x: x + width / 2, y: y + 8, button: 'left' };
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    // The clicks are stamped 0.2 s apart, however long a busy machine takes to show the task.
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        ...at,
        clickCount,
        timestamp: start + clickCount / 5
      });
    await expect(page.getByTestId('pair')).toBeVisible();
  }
  await expectField(page, 'RRR...');

  await page.getByTestId('note').getByRole('button').hover();
  await expect(page.locator('.halo').first()).toBeVisible();
  await button(page, 'Show me').click();
  await expect(page.getByTestId('verdict')).toHaveText('This is the answer.');
  await expect(mainBoard(page)).toHaveAttribute('aria-label', /^Field: [G. ]+$/);
});
