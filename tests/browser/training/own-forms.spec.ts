import { paletteOf } from '../../../src/lib/engine/sequence.ts';
import { layoutsToBuild } from '../../../src/lib/reading/layouts.ts';
import { familyOf } from '../../../src/lib/training/forms/form-text.ts';
import { plansFor } from '../../../src/lib/training/forms/plans.ts';
import { board } from '../../support/boards.ts';
import {
  PHONE,
  QUICK_CHAINS,
  button,
  copiedUrl,
  expect,
  expectAccessible,
  figureOf,
  link,
  mainBoard,
  paste,
  press,
  tab,
  test,
  unfoldLenses,
  urlOf
} from '../helpers.ts';

test.use(QUICK_CHAINS);

/** Three links that are none of our forms, and a spare puyo. */
const HOOK = 'G.B.../RRR..P/GGGBBB';
const NAME = 'Hook <b>';
const SEED = 1;

test('a shape becomes a form, which the coach builds and a friend keeps', async ({ page, browser }) => {
  await page.goto(urlOf('/', { field: board(HOOK) }));
  await unfoldLenses(page);
  await button(page, 'Drill this shape').click();
  const verdict = page.getByTestId('shape');
  await expect(verdict).toContainText('It is a 3-chain');
  const puyo = (column, row) => page.getByRole('button', { name: `column ${column}, row ${row}` });
  await puyo(1, 3).click();
  await expect(verdict).toContainText('make no chain');
  await expect(button(page, 'Keep and drill')).toBeDisabled();
  await puyo(2, 2).focus();
  await press(page, 'ArrowLeft ArrowUp Space');
  await expect(verdict).toContainText(/Must differ:\s*A≠BC\s*B≠C/);
  await expectAccessible(page);
  await page.getByLabel('Name it').fill(NAME);
  await page.keyboard.press('Enter');
  await expect(page.locator('h1')).toHaveText(NAME);
  const url = await copiedUrl(page);

  await page.goto(urlOf('/sandbox/', { deal: { seed: SEED, colours: 4 } }));
  await tab(page, 'Coach').click();
  await page.getByLabel('Style').selectOption({ label: `Form: ${NAME}` });
  await page.getByLabel('Strength').selectOption('quick');
  const layouts = layoutsToBuild(familyOf(new URL(url).searchParams.get('form')).forms);
  async function stands() {
    const rows = (await mainBoard(page).getAttribute('aria-label')).split(' ').slice(1);
    return plansFor(board(rows.join('/')), layouts, paletteOf(SEED))[0]?.missing === 0;
  }
  for (let move = 1; move === 1 || !(await stands()); move++) {
    expect(move).toBeLessThan(20);
    await press(page, 'h');
    await page.getByRole('list', { name: 'Hint' }).getByRole('button', { name: /^Play/ }).first().click();
    await expect(figureOf(page, 'Moves')).toHaveText(String(move));
    await expect(page.getByTestId('pair')).toBeVisible();
  }
  await button(page, 'Edit').click();
  await link(page.getByTestId('forms'), NAME).click();
  await expect(page).toHaveURL(url);
  await link(page, 'Library').click();
  await expect(link(page, NAME)).toBeVisible();
  await paste(page, url);
  await expect(page.locator('h1')).toHaveText(NAME);

  const friend = await (await browser.newContext({ ...PHONE, storageState: undefined })).newPage();
  await friend.goto(url);
  await button(friend, 'Keep').tap();
  await expect(button(friend, 'Keep')).toBeHidden();
  await link(friend, 'Library').tap();
  await button(friend, 'Rename').tap();
  await friend.getByRole('textbox', { name: 'Title' }).fill('Crook');
  await button(friend, 'Save').tap();
  await button(friend.getByRole('group', { name: 'Crook' }), 'Delete').tap();
  await expect(link(friend, 'Crook')).toBeHidden();
  await button(friend, 'Undo').tap();
  await expect(link(friend, 'Crook')).toBeVisible();
  await friend.goto('/train/?tab=forms');
  await expect(link(friend, 'Crook')).toBeVisible();
  await expectAccessible(friend);
  await friend.getByText(/more forms/).tap();
  await link(friend, 'Meri').tap();
  await expect(friend.locator('h1')).toHaveText('Meri');
});
