import { toFlat } from '../../../src/lib/formats/own/flat-study.ts';
import { gtrGuide } from '../../../src/lib/study/gtr-guide/guide.ts';
import { board, valueOf } from '../../support/boards.ts';
import { flatStudy, readHash } from '../../support/flat.ts';
import {
  button,
  copiedUrl,
  copyPicture,
  downloaded,
  expect,
  expectAccessible,
  expectField,
  figureOf,
  mainBoard,
  paste,
  tab,
  test,
  urlOf
} from '../helpers.ts';

const TWO_LINKS = '.G..../.RG.../.RG.../RRG...';
const expectChapters = (page, titles) =>
  expect(page.getByRole('list', { name: 'Chapters' }).locator('span')).toHaveText(titles);

async function addChapter(page, title, choose) {
  await button(page, 'Add a chapter').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title of the chapter').fill(title);
  await choose?.(dialog);
  await button(dialog, 'Add').click();
}

test('a guide is written, put in order, reloaded and undone', async ({ page }) => {
  await page.goto(urlOf('/', { field: board(TWO_LINKS), title: 'Start' }));
  await expectField(page, TWO_LINKS);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await tab(page, 'Guide').click();
  await addChapter(page, 'Second link');
  await expectField(page, '..G.../..G.../.GG...');
  await addChapter(page, 'Pasted', () =>
    paste(page, urlOf('https://example.org/', { field: board('BBY...') }))
  );
  await expectField(page, 'BBY...');
  await page.getByLabel('Title of the guide').fill('Two "links"');
  await button(page, 'Move the chapter up').click();
  await expectChapters(page, ['Start', 'Pasted', 'Second link']);
  await expectAccessible(page);

  await page.reload();
  await expectField(page, 'BBY...');
  await tab(page, 'Guide').click();
  await button(page, 'Delete the chapter').click();
  await expectChapters(page, ['Start', 'Second link']);
  await page.keyboard.press('Control+z');
  await expectChapters(page, ['Start', 'Pasted', 'Second link']);
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Start' })
    .dragTo(page.getByRole('listitem').filter({ hasText: 'Pasted' }));
  await expectChapters(page, ['Pasted', 'Start', 'Second link']);
  await page.getByRole('listitem').filter({ hasText: 'Start' }).dragTo(mainBoard(page));
  await button(page, 'Next chapter').click();
  await expectField(page, TWO_LINKS);

  const url = new URL(await copiedUrl(page));
  await expect(page.getByText('There is nothing to read')).toHaveCount(0);
  expect(url.pathname).toBe('/view/');
  const shared = valueOf(readHash(url.hash.slice(1)));
  expect(shared).toMatchObject({ name: 'Two "links"', title: 'Pasted' });
  expect(shared.view.chapter).toBeUndefined();
});

test('saving names the guide and no chapter, and a saved guide can join another', async ({ page }) => {
  await page.goto(urlOf('/', { title: 'One', later: [flatStudy({ title: 'Two' })] }));
  await button(page, 'Save').click();
  await page.getByRole('dialog').getByLabel('Title').fill('Whole');
  await page.keyboard.press('Enter');
  await tab(page, 'Guide').click();
  await expect(page.getByLabel('Title of the guide')).toHaveValue('Whole');
  await button(page, 'Add a chapter').click();
  await button(page.getByRole('dialog'), 'Library').click();
  await button(page, 'Whole 2 chapters').click();
  await expectAccessible(page);
  await button(page, 'Add 2 chapters').click();
  await expectChapters(page, ['One', 'One', 'Two', 'Two']);
});

test('a guide of 64 chapters says that it is full, and comes back from its file', async ({ page }) => {
  await page.goto(urlOf('/', { later: Array(63).fill(flatStudy({ field: board('RG....') })) }));
  await tab(page, 'Guide').click();
  await expect(page.getByText('A guide holds 64 chapters')).toBeVisible();
  await expect(button(page, 'Add a chapter')).toBeDisabled();
  await paste(page, 'BBY...');
  await expect(page.getByText('A guide holds 64 chapters')).toHaveCount(2);
  await button(page, 'Share').click();
  const buffer = await downloaded(page, 'Save as a file');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'New study').click();
  await expect(button(page, 'Next chapter')).toBeHidden();
  await button(page, 'Import').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a file').click()
  ]);
  await chooser.setFiles({ name: 'guide.rensa.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('A guide of 64 chapters')).toBeVisible();
  await button(page, 'Open').click();
  await button(page, 'Next chapter').click();
  await expectField(page, 'RG....');
});

test('a picture pasted into Add a chapter, and a pasted board, take the rules in view', async ({ page }) => {
  const rules = { ...flatStudy().rules, scoring: { game: 'puyo1' } };
  await page.goto(urlOf('/', { title: 'One', field: board('GGYY..'), rules }));
  await copyPicture(page);
  await page.keyboard.press('Escape');
  await tab(page, 'Guide').click();
  await button(page, 'Add a chapter').click();
  await page.getByLabel('Title of the chapter').fill('Pictured');
  await page.keyboard.press('Control+v');
  await button(page, 'Open this field').click();
  await button(page, 'Add').click();
  await expectChapters(page, ['One', 'Pictured']);
  await expectField(page, 'GGYY..');
  await paste(page, 'BBY...');
  await expect(page.getByText('Added as chapter 3. Read 1 row.')).toBeVisible();
  await expect(page.getByTestId('rule-set')).toHaveText('Puyo 1');
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(page.getByRole('button', { name: /^One.*Puyo 1/ })).toBeVisible();
});

test('a pasted board joins the guide, and a dropped guide opens by itself', async ({ page }) => {
  await page.goto(urlOf('/', { title: 'One', later: [flatStudy({ title: 'Two' })] }));
  await tab(page, 'Guide').click();
  await paste(page, 'BBY...');
  await expect(page.getByText('Added as chapter 2.')).toBeVisible();
  await expectField(page, 'BBY...');
  await expectChapters(page, ['One', 'Chapter 2', 'Two']);
  await button(page, 'Share').click();
  const text = String(await downloaded(page, 'Save as a file'));
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await expectChapters(page, ['One', 'Two']);

  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'guide.rensa.json'));
    return data;
  }, text);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expectChapters(page, ['One', 'Chapter 2', 'Two']);
});

test('a long guide has its note and its list in view at 1280 × 720, and a double click duplicates once', async ({
  page
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(urlOf('/', toFlat(gtrGuide('en'))));
  await tab(page, 'Guide').click();
  await expect(page.getByLabel('Note', { exact: true })).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Add a chapter')).toBeInViewport({ ratio: 1 });
  const list = page.getByRole('list', { name: 'Chapters' });
  await expect(list).toBeInViewport({ ratio: 1 });
  await button(page, 'Duplicate the chapter').dblclick();
  await expect(list.getByRole('listitem')).toHaveCount(gtrGuide('en').study.chapters.length + 1);
});

test('marks are mirrored with the field, in one step of undo', async ({ page }) => {
  const marks = [{ kind: 'ring', index: 0, ink: 'red', step: 0 }];
  const shared = async () => valueOf(readHash(new URL(await copiedUrl(page)).hash.slice(1)));
  await page.goto(urlOf('/', { field: board('RG....'), marks }));
  await tab(page, 'Tools').click();
  await button(page, 'Mirror').click();
  expect(await shared()).toMatchObject({ field: board('....GR'), marks: [{ index: 5 }] });
  await page.keyboard.press('Control+z');
  expect(await shared()).toMatchObject({ field: board('RG....'), marks });
});

test('a text file dropped on Add a chapter becomes that chapter, with nothing carried in', async ({
  page
}) => {
  const rules = { ...flatStudy().rules, carried: 40, allClearHeld: true };
  await page.goto(urlOf('/', { title: 'One', rules }));
  await tab(page, 'Guide').click();
  await button(page, 'Add a chapter').click();
  await page.getByLabel('Title of the chapter').fill('Dropped');
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['RRRRG.'], 'board.txt'));
    return data;
  });
  await page.getByRole('dialog').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('dialog').getByRole('textbox').nth(1)).toBeVisible();
  await button(page, 'Add').click();
  await expectChapters(page, ['One', 'Dropped']);
  await expect(figureOf(page, 'Score')).toHaveText('40');
  await expect(figureOf(page, 'Ojama')).toHaveText('0');
});

test('Add a chapter quotes a row that may be a shout, until it is deleted', async ({ page }) => {
  await page.goto(urlOf('/', {}));
  await tab(page, 'Guide').click();
  await button(page, 'Add a chapter').click();
  await page.getByLabel('Title of the chapter').waitFor();
  await paste(page, 'YB....\nGGYB..\nGYYBBP\nWWWWWW');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('“WWWWWW” was read as a row');
  await dialog.getByRole('textbox').nth(1).fill('YB....\nGGYB..\nGYYBBP');
  await expect(dialog.getByRole('alert')).toBeHidden();
});
