import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { at, board } from '../../support/boards.ts';
import { button, downloaded, expect, expectField, paste, press, restore, test, urlOf } from '../helpers.ts';
import { flatStudy, writePuyop } from '../../support/flat.ts';

const moves = ['1u', '2u', '1r', '3u'].map((place) => ({ placement: at(place) }));
const REPLAY = writePuyop(flatStudy({ queue: ['RR', 'GG', 'GR', 'YY'], tree: treeOfLine(moves) })).url;

async function save(page, title, choice = 'Save') {
  await button(page, 'Save').click();
  await page.getByRole('dialog').getByLabel('Title').fill(title);
  await button(page.getByRole('dialog'), choice).click();
}

test('imports a replay, saves it, backs up, wipes the storage and restores', async ({ page }) => {
  await page.goto('/library/');
  await expect(page.getByText('Nothing is saved yet')).toBeVisible();
  await paste(page, `my game <${REPLAY}>`);
  await expect(page.getByTestId('pair')).toBeVisible();
  await press(page, 'y y');
  await expectField(page, 'RG..../RG....');
  await save(page, '<i>Opening</i>');
  await button(page, 'Show').click();
  const backup = await downloaded(page, 'Back up');

  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase('rensa-lab').onsuccess = done)));
  await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
  await page.reload();
  await restore(page, backup.subarray(0, 80));
  await expect(page.getByText('Nothing was changed')).toBeVisible();
  await expect(page.getByText('0 studies')).toBeVisible();
  await restore(page, backup);
  await page.getByRole('button', { name: '<i>Opening</i>' }).click();
  await expectField(page, 'RG..../RG....');
  await press(page, 'End');
  await expectField(page, 'GR..../RGY.../RGY...');
});

test('an import shows its problem, then opens, and can be undone', async ({ page }) => {
  await page.goto(urlOf('/', { field: board('YY....') }));
  await button(page, 'Import').click();
  await page.getByRole('textbox').fill('RR....\nRRQ...');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('row 2 from the top, column 3');
  await page.getByRole('textbox').fill('🔴🔴⬛⬛⬛🟣');
  await button(page, 'Open').click();
  await expectField(page, 'RR...P');
  await button(page, 'Undo').last().click();
  await expectField(page, 'YY....');
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['g,g,,,,b'], 'field.csv'));
    return data;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expectField(page, 'GG...B');
});

test('Back keeps the search, a renamed study stays in view, and a stray paste keeps the title', async ({
  page
}) => {
  await page.goto('/');
  await button(page, 'Save').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Alpha');
  await button(page.getByRole('dialog'), 'Save').focus();
  await paste(page, 'see you at eight');
  await expect(page.getByText('No field or URL was found')).toBeAttached();
  await expect(page.getByRole('dialog').getByLabel('Title')).toHaveValue('Alpha');
  await button(page.getByRole('dialog'), 'Save').click();
  await button(page, 'Show').click();
  await page.getByRole('searchbox').fill('alp');
  await page.getByRole('button', { name: 'Alpha' }).click();
  await expect(page.getByRole('application')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('alp');
  await button(page, 'Rename').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Omega');
  await press(page, 'Enter');
  await expect(page.getByRole('button', { name: 'Omega' })).toBeInViewport();
});

test('renames, duplicates, searches and deletes, and undoes the deletion', async ({ page, context }) => {
  await page.goto('/');
  await save(page, 'One');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Control+s');
  await expect(page.getByRole('dialog').getByLabel('Title')).toBeFocused();
  await press(page, 'Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  const library = await context.newPage();
  await library.goto('/library/');
  await expect(library.getByRole('listitem')).toHaveCount(1);
  await button(library, 'Rename').click();
  await library.getByLabel('Tags, with').fill('stairs');
  await press(library, 'Enter');
  await expect(button(library, 'stairs')).toBeVisible();

  await button(library, 'Duplicate').click();
  await library.getByRole('searchbox').fill('copy');
  await expect(library.getByRole('listitem')).toHaveCount(1);
  await button(library, 'Delete').click();
  await expect(library.getByText('No study matches.')).toBeVisible();
  await button(library, 'Undo').click();
  await expect(library.getByRole('listitem')).toContainText('One (copy)');
});
