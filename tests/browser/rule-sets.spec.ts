import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { EXAMPLES } from '../../src/lib/study/examples.ts';
import { LONG_IN_TWOS } from '../support/boards.ts';
import { button, copiedUrl, expect, expectAccessible, figureOf, press, tab, test, urlOf } from './helpers.ts';

const ARLE_JAPANESE = 'アルル';

test('score one chain under three rule sets, compare them, and open the same formula elsewhere', async ({
  page,
  browser
}) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto(urlOf('/', { field: EXAMPLES.gtr }));
  await expect(figureOf(page, 'Score')).toHaveText('20,200');
  await expect(page.getByTestId('rule-set')).toHaveCount(0);
  expect((await Promise.all(scripts)).join()).not.toContain(ARLE_JAPANESE);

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

test('a chain in twos steps past link 19, and the sandbox pops in twos too', async ({ page }) => {
  const rules = { ...DEFAULT_RULES, popSize: 2 };
  await page.goto(urlOf('/', { field: LONG_IN_TWOS, rules, view: { node: 0, step: 33, seconds: 0 } }));
  await expect(page.getByText('Link 33 of 33')).toBeVisible();
  await page.goto(urlOf('/sandbox/', { queue: ['RR', 'GB'], rules }));
  await expect(page.getByTestId('rule-set')).toHaveText('Tsu · 2 pop');
  await press(page, 's');
  await expect(figureOf(page, 'Score')).toContainText('20');
});
