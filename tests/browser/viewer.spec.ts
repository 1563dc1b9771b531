import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { makeGoal } from '../../src/lib/engine/puzzle/goal.ts';
import { toFlat } from '../../src/lib/formats/own/flat-study.ts';
import { gtrGuide } from '../../src/lib/study/gtr-guide/guide.ts';
import { treeOfLine } from '../../src/lib/study/tree.ts';
import { at, board } from '../support/boards.ts';
import { flatStudy } from '../support/flat.ts';
import {
  PHONE,
  button,
  cellPoint,
  expect,
  expectAccessible,
  expectField,
  link,
  press,
  tab,
  test,
  urlOf
} from './helpers.ts';

const GUIDE = urlOf('/view/', toFlat(gtrGuide('en')));
const QUESTION = urlOf('/view/', {
  ...toFlat(gtrGuide('en')),
  view: { chapter: 6, node: 0, step: 0, seconds: 0 }
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, serviceWorkers: 'allow' });

  test('the example is read to its end, and nothing is stored', async ({ page }) => {
    await page.goto('/view/');
    await link(page, 'GTR and its tails').tap();
    await expect(button(page, 'link 1')).toBeVisible();
    await expectAccessible(page);
    const next = page.locator('button.primary');
    await next.tap();
    await expect(page.getByTestId('formula')).toContainText('= 40');
    while ((await next.textContent()) !== 'Place') await next.tap();

    await expect(page.getByTestId('pair')).toBeVisible();
    await expect(page.getByText('A Y tail.')).toBeHidden();
    await next.tap();
    await expect(page.getByText('Not there.')).toBeVisible();
    await expectAccessible(page);
    await page.touchscreen.tap(...(await cellPoint(page, 3, 4)));
    await next.tap();
    await expect(page.getByText('That’s it!')).toBeVisible();
    while ((await next.textContent()) !== 'The end') await next.tap();
    await expect(page.getByRole('combobox')).toHaveValue('8/8 · A whole base');
    await expectAccessible(page);

    const stored = await page.evaluate(async () => [
      ...Object.keys({ ...localStorage, ...sessionStorage }),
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
  await press(page, 'z ArrowDown');
  await expect(page.getByText('That’s it!')).toBeVisible();

  await link(page, 'Practise from here').click();
  await expect(page).toHaveURL(/\/sandbox\/#/);
  await expectField(page, 'RGB.../RRGBB./GGBYY.');
  await page.goto(QUESTION);
  await link(page, 'Edit a copy').click();
  await expect(tab(page, 'Tools')).toBeVisible();
  await expectField(page, 'RG..../RRG.B./GGBYY.');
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
  await expect(link(page, 'Edit a copy')).toBeVisible();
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
    await expect(frame.getByRole('combobox')).toHaveValue(/^2\/8/);
    expect(await page.evaluate(() => scrollY)).toBe(850);
    expect(await frame.locator('html').evaluate((html) => [html.scrollWidth, html.scrollHeight])).toEqual([
      280, 520
    ]);
    await expect(link(frame, 'Edit a copy')).toHaveAttribute('target', '_blank');
  } finally {
    blog.close();
  }
});

test('a puzzle chapter keeps its note in training, and Back returns to it', async ({ page }) => {
  const puzzle = flatStudy({
    title: 'Two',
    note: 'Look **here**: [1,1]',
    field: board('RRR...'),
    queue: ['RG'],
    goal: makeGoal({ kind: 'chain', n: 1 })
  });
  await page.goto(urlOf('/view/', { title: 'One', later: [puzzle] }));
  await button(page, 'Next chapter').click();
  await link(page, 'Practise from here').click();
  await expect(page).toHaveURL(/\/train\/#/);
  await expect(page.locator('strong', { hasText: 'here' })).toBeVisible();
  await page.getByTestId('note').getByRole('button').hover();
  await expect(page.locator('.halo')).toHaveCount(1);
  await page.goBack();
  await expectField(page, 'RRR...');
  await expect(page.getByRole('heading', { name: 'Two' })).toBeVisible();
});

test('Back returns to a question that was answered, without asking it again', async ({ page }) => {
  const tree = treeOfLine([{ placement: at('1u') }]);
  await page.goto(urlOf('/view/', { queue: ['RG', 'BB'], tree, question: true, view: flatStudy().view }));
  await button(page, 'Show the answer').click();
  await link(page, 'Practise from here').click();
  await expect(page).toHaveURL(/\/sandbox\/#/);
  await page.goBack();
  await expect(link(page, 'Practise from here')).toBeVisible();
  await expectField(page, 'G...../R.....');
  await expect(button(page, 'Show the answer')).toBeHidden();
});
