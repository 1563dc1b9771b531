import { GifReader } from 'omggif';
import { DEFAULT_RULES, rulesOfSet } from '../../src/lib/engine/rules.ts';
import { EXAMPLES } from '../../src/lib/study/examples.ts';
import { treeOfLine } from '../../src/lib/study/tree.ts';
import { LONG_IN_TWOS, at, board } from '../support/boards.ts';
import { flatStudy } from '../support/flat.ts';
import {
  button,
  cellPoint,
  copiedUrl,
  downloaded,
  expect,
  expectAccessible,
  figureOf,
  press,
  recentRecords,
  tab,
  test,
  unfoldLenses,
  urlOf
} from './helpers.ts';

const storedProgress = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('rensa-lab-progress'));
    return JSON.stringify(await result(database.transaction('batches').objectStore('batches').getAll()));
  });

const FEVER = {
  field: board('.GBY../.RGBY./.RGBY./.RGBY.'),
  queue: ['RR'],
  rules: rulesOfSet(4, { game: 'fever', character: 'Amitie', mode: 'normal' })
};
const FEVER_GAME = urlOf('/', {
  ...FEVER,
  tree: treeOfLine([{ placement: at('1u') }]),
  view: { node: 1, step: 2, seconds: 0 }
});

test('score one chain under three rule sets, compare them, and open the same formula elsewhere', async ({
  page,
  browser
}) => {
  await page.goto(urlOf('/', { field: EXAMPLES.gtr }));
  await expect(figureOf(page, 'Score')).toHaveText('20,200');
  await expect(page.getByTestId('rule-set')).toHaveCount(0);

  await tab(page, 'Rules').click();
  await page.getByLabel('Game').selectOption('puyo1');
  await expect(figureOf(page, 'Score')).toHaveText('40,680');
  await page.getByLabel('Game').selectOption('fever');
  await page.getByLabel('Character').selectOption('Amitie');
  await expect(figureOf(page, 'Score')).toHaveText('17,160');
  await expect(figureOf(page, 'Ojama')).toHaveText('143');
  await expect(page.getByTestId('rule-set')).toHaveText('Fever · Amitie');
  await expectAccessible(page);

  await button(page, 'Compare').click();
  await expect(page.getByTestId('comparison').getByRole('row', { name: /^8 288 581 143/ })).toBeVisible();
  await expect(page.getByTestId('strongest')).toContainText('ojama');
  await expectAccessible(page);

  await tab(page, 'Chain').click();
  for (let link = 0; link < 3; link++) await button(page, 'Forward').click();
  await expect(page.getByTestId('formula')).toContainText('680');
  const formula = await page.getByTestId('formula').textContent();
  const url = await copiedUrl(page);
  const other = await (await browser.newContext()).newPage();
  await other.goto(url);
  await expect(other.getByTestId('formula')).toHaveText(formula);
  await expect(other.getByTestId('rule-set')).toHaveText('Fever · Amitie');
  await other.goto(url.replace('/#', '/view/#'));
  await expect(other.getByTestId('formula')).toContainText('680');
  await expect(other.getByTestId('rule-set')).toHaveText('Fever · Amitie');
});

test('a custom table is taken as typed, and a wrong entry is named and changes nothing', async ({ page }) => {
  await page.goto(urlOf('/', { field: EXAMPLES.stairs }));
  await tab(page, 'Rules').click();
  await page.getByLabel('Game').selectOption('custom');
  const table = page.getByLabel('Chain bonus');
  await expect(table).toHaveValue(/^0 8 16 32 64/);
  await table.fill('1, 2');
  await table.blur();
  await expect(figureOf(page, 'Score')).toHaveText('360');
  await table.fill('1 -2');
  await table.blur();
  await expect(page.getByRole('alert')).toContainText('Entry 2, “-2”, is negative');
  await expect(figureOf(page, 'Score')).toHaveText('360');
});

test('a custom table, its rate and a character outlast a switch to another game', async ({ page }) => {
  await page.goto(urlOf('/', FEVER));
  await tab(page, 'Rules').click();
  const [game, table, rate] = ['Game', 'Chain bonus', 'Points for one ojama'].map((name) =>
    page.getByLabel(name)
  );
  await game.selectOption('custom');
  await table.fill('1 2');
  await rate.fill('33');
  await rate.blur();
  await game.selectOption('tsu');
  await expect(rate).toHaveValue('70');
  await page.reload();
  await tab(page, 'Rules').click();
  await game.selectOption('custom');
  await expect(table).toHaveValue('1 2');
  await expect(rate).toHaveValue('33');
  await game.selectOption('fever');
  await expect(page.getByTestId('rule-set')).toHaveText('Fever · Amitie');
});

test('a chain in twos steps past link 19, and the sandbox pops in twos too', async ({ page }) => {
  const rules = { ...DEFAULT_RULES, popSize: 2 };
  await page.goto(urlOf('/', { field: LONG_IN_TWOS, rules, view: { node: 0, step: 33, seconds: 0 } }));
  await expect(page.getByText('Link 33 of 33')).toBeVisible();
  await page.goto(urlOf('/sandbox/', { queue: ['RR', 'GB'], rules }));
  await expect(page.getByTestId('rule-set')).toHaveText('Tsu · 2 pop');
  await press(page, 's');
  await expect(figureOf(page, 'Score')).toContainText('20');
});

test('a chain of 33 links is saved as a strip and a GIF', async ({ page }) => {
  await page.goto(urlOf('/', { field: LONG_IN_TWOS, rules: { ...DEFAULT_RULES, popSize: 2 } }));
  await button(page, 'Share').click();
  await tab(page, 'Images').click();
  await button(page, 'Every link').click();
  expect(String(await downloaded(page, 'Save SVG'))).toContain('33rd link');
  await button(page, 'Animation').click();
  expect(new GifReader(await downloaded(page, 'Save GIF')).numFrames()).toBeGreaterThan(66);
});

test.describe('on a page that began under Tsu', () => {
  test('a Fever game opens from the address bar, and in a second tab', async ({ page, context }) => {
    await page.goto('/');
    await expect(figureOf(page, 'Score')).toHaveText('20,200');
    await page.goto(FEVER_GAME);
    await expect(page.getByTestId('rule-set')).toHaveText('Fever · Amitie');
    await tab(page, 'Rules').click();
    await page.getByLabel('Character').selectOption('Ringo');
    await expect.poll(() => recentRecords(page)).toHaveLength(1);
    const other = await context.newPage();
    await other.goto('/sandbox/');
    await expect(other.getByTestId('rule-set')).toHaveText('Fever · Ringo');
  });

  test('a Fever game is previewed and imported', async ({ page, baseURL }) => {
    await page.goto('/');
    await button(page, 'Import').click();
    await page.getByRole('dialog').getByRole('textbox').fill(new URL(FEVER_GAME, baseURL).href);
    await button(page.getByRole('dialog'), 'Open').click();
    await expect(page.getByTestId('rule-set')).toHaveText('Fever · Amitie');
  });

  test('a Fever puzzle that was failed is replayed under Fever', async ({ page }) => {
    await page.goto(urlOf('/train/', { ...FEVER, goal: { kind: 'chain', n: 4, compare: 'atLeast' } }));
    await expect(page.getByTestId('rule-set')).toBeVisible();
    await press(page, 'd d d s');
    await expect.poll(() => storedProgress(page)).toContain('Amitie');
    await page.goto('/train/?replay');
    await expect(page.getByTestId('rule-set')).toHaveText('Fever · Amitie');
    await press(page, 'a a s');
    await expect.poll(() => storedProgress(page)).toContain('"ok":true');
  });
});

test('a pin outlasts the sandbox and a reload, blames the chain bonus for a new game, and brings its own back', async ({
  page
}) => {
  await page.goto(urlOf('/', { field: EXAMPLES.gtr }));
  await unfoldLenses(page);
  await button(page, 'Pin').click();
  await expect(page.getByTestId('pinned')).toContainText('Change the field to compare.');
  await page.mouse.click(...(await cellPoint(page, 6, 5)));
  await expect(page.getByTestId('pinned')).toContainText('Every term of the score is the same.');
  await page.mouse.click(...(await cellPoint(page, 3, 1)));
  await expect(page.getByTestId('pinned')).toContainText('What changed the score');
  await expect(button(page, 'Unpin')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await button(page, 'Practise').click();
  await button(page, 'Edit').click();
  await tab(page, 'Rules').click();
  await page.getByLabel('Game').selectOption('puyo1');
  await page.reload();
  await expect(page.getByTestId('pinned')).toContainText(/Puyo 1\s+Now.*Chain bonus\s*\+20,480/s);
  await button(page, 'Go back to pinned').click();
  await expect(figureOf(page, 'Score')).toHaveText('20,200');
  await expect(page.getByText('The pinned chain has replaced')).toBeVisible();
});

test('a refused rate stays with the study that it was typed in', async ({ page }) => {
  await page.goto(urlOf('/', { field: EXAMPLES.gtr }));
  await tab(page, 'Rules').click();
  await page.getByLabel('Points for one ojama').fill('123456');
  await button(page, 'New study').click();
  await expect(page.getByLabel('Points for one ojama')).toHaveValue('70');
});

test('going back to a pinned chain says which moves it cut', async ({ page }) => {
  const tree = treeOfLine(['3u', '1u', '2u'].map((sign) => ({ placement: at(sign) })));
  const played = flatStudy({ deal: { seed: 1, colours: 4 }, tree });
  await page.goto(urlOf('/', { field: board(`${'..O.../'.repeat(9)}RROGG.`), later: [played] }));
  await unfoldLenses(page);
  await button(page, 'Pin').click();
  await button(page, 'Next chapter').click();
  await button(page, 'Go back to pinned').click();
  await expect(page.getByText(/has replaced the one in view\. Cut 2 moves/)).toBeVisible();
});
