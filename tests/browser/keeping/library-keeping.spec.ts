import { readFileSync } from 'node:fs';
import { board } from '../../support/boards.ts';
import {
  PHONE,
  button,
  cellPoint,
  downloaded,
  expect,
  expectAccessible,
  expectField,
  mainBoard,
  paste,
  press,
  recentRecords,
  restore,
  test,
  urlOf
} from '../helpers.ts';

const frozen = (name) => JSON.parse(readFileSync(`tests/frozen/${name}.json`, 'utf8'));
const [first, second] = [frozen('version-1'), frozen('library-2')];
const file = (backup) => Buffer.from(JSON.stringify(backup));

const nav = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();
const dialog = (page) => page.getByRole('dialog');
const rows = (page) => page.getByRole('tabpanel').getByRole('listitem');
const shelf = (page, name) => page.getByRole('tab', { name });
const expectShelves = (page, saved, recent, bin) =>
  expect(page.getByRole('tab')).toHaveText([`Saved (${saved})`, `Recent (${recent})`, `Bin (${bin})`]);

async function paint(page, column, row = 1) {
  await expect(page.getByRole('application')).toBeVisible();
  await page.mouse.click(...(await cellPoint(page, column, row)));
}

async function save(page, choice = 'Save') {
  await button(page, 'Save').click();
  await button(dialog(page), choice).click();
  await expect(dialog(page)).toBeHidden();
}

async function centreOf(target) {
  const box = await target.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * Two presses at a person's pace, which gives the page time to change between them. They carry their own times, so that a
 * busy machine does not part them.
 */
async function pressTwice(page, method, eventsOf) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const count of [1, 2]) {
    if (count === 2) await page.waitForTimeout(200);
    for (const event of eventsOf(count))
      await devtools.send(method, { ...event, timestamp: start + (count - 1) / 5 });
  }
}

const doubleClick = (page, [x, y]) =>
  pressTwice(page, 'Input.dispatchMouseEvent', (clickCount) =>
    ['mousePressed', 'mouseReleased'].map((type) => ({ type, x, y, button: 'left', clickCount }))
  );

const doubleTap = (page, [x, y]) =>
  pressTwice(page, 'Input.dispatchTouchEvent', () => [
    { type: 'touchStart', touchPoints: [{ x, y }] },
    { type: 'touchEnd', touchPoints: [] }
  ]);

test('a double click opens a dialog, saves, duplicates and deletes once', async ({ page }) => {
  await page.goto(urlOf('/', { field: board('G.....') }));
  await doubleClick(page, await centreOf(button(page, 'Save')));
  const saveButton = await button(dialog(page), 'Save').boundingBox();
  const well = await mainBoard(page).locator('.well').boundingBox();
  const overBoard = [Math.max(saveButton.x, well.x) + 12, saveButton.y + 12];
  expect(overBoard[0]).toBeLessThan(Math.min(well.x + well.width, saveButton.x + saveButton.width));
  await doubleClick(page, overBoard);
  await expect(dialog(page)).toBeHidden();
  await button(page, 'Share').click();
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expectField(page, 'G.....');
  await button(page, 'Save').click();
  await button(dialog(page), 'Save as new').dblclick();
  await button(page, 'Show').click();
  await expectShelves(page, 2, 0, 0);

  await doubleClick(page, await centreOf(button(page, 'Duplicate').first()));
  await expectShelves(page, 3, 0, 0);
  await doubleClick(page, await centreOf(button(page, 'Delete').first()));
  await expectShelves(page, 2, 0, 1);
  await button(page, 'Undo').click();
  await expectShelves(page, 3, 0, 0);
});

test('Replace goes by identity, so an untitled URL cannot take the place of an untitled study', async ({
  page
}) => {
  await page.goto(urlOf('/', { field: board('G.....') }));
  await save(page);
  await paste(page, urlOf('https://example.org/', { field: board('YY....') }));
  await expectField(page, 'YY....');
  await button(page, 'Save').click();
  await expect(button(dialog(page), 'Save')).toBeVisible();
  await expect(dialog(page).getByRole('button', { name: 'Replace' })).toHaveCount(0);
  await press(page, 'Enter');
  await button(page, 'Show').click();
  await expect(rows(page)).toHaveCount(2);
});

test('Replace survives tags, a new name and a reload, and keeps both sides of a real conflict', async ({
  page,
  context
}) => {
  await page.goto(urlOf('/', { field: board('G.....'), title: 'One' }));
  await save(page);
  const other = await context.newPage();
  await other.goto('/library/');
  await button(other, 'Rename').click();
  await other.getByLabel('Title', { exact: true }).fill('Two');
  await other.getByLabel('Tags, with').fill('stairs');
  await press(other, 'Enter');
  await expect(button(other, 'stairs')).toBeVisible();
  await paint(page, 2);
  await page.reload();
  await save(page, 'Replace “Two”');
  await expect(shelf(other, 'Bin (1)')).toBeVisible();
  await expect(rows(other)).toHaveText([/Two.*stairs/]);

  await other.getByRole('button', { name: 'Two' }).click();
  await expectField(other, 'GR....');
  await paint(other, 6);
  await save(other, 'Replace “Two”');
  await paint(page, 1, 2);
  await save(page, 'Replace “Two”');
  await expect(page.getByRole('alert')).toContainText('saved beside it');
  await button(page, 'Show').click();
  await shelf(page, 'Bin').click();
  await button(page, 'Put back').last().click();
  await expect(shelf(page, 'Saved (3)')).toBeVisible();
});

test('Recent shows first, marks two tabs’ versions, and its studies open, save and go to the bin', async ({
  page,
  context
}) => {
  await page.addInitScript(() => {
    let granted = false;
    navigator.storage.persist = async () => (granted = true);
    navigator.storage.persisted = async () => granted;
  });
  await page.goto(urlOf('/', {}));
  await nav(page, 'Library');
  await expect(page.getByText(/not granted.*No backup/s)).toBeVisible();
  await nav(page, 'Editor');
  await paint(page, 1);
  await nav(page, 'Library');
  await expect(rows(page)).toHaveCount(1);
  const other = await context.newPage();
  await other.goto('/');
  await expectField(other, 'R.....');
  await nav(page, 'Editor');
  const before = await recentRecords(page);
  await paint(page, 2);
  // The versions are listed in the order that they were written.
  await expect.poll(() => recentRecords(page)).not.toEqual(before);
  await paint(other, 6);
  await nav(page, 'Library');
  await expect(rows(page)).toContainText([
    'Version 2 of 2: differs in field',
    'Version 1 of 2: differs in field'
  ]);
  // Painting alone has asked for it.
  await expect(page.getByText(/is granted.*No backup/s)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Move to the bin').first().click();
  await expectShelves(page, 0, 1, 1);
  await shelf(page, 'Bin').click();
  await expect(rows(page)).toContainText('30 days left');
  await expectAccessible(page);
  await button(page, 'Put back').click();
  await expectShelves(page, 0, 2, 0);
  await shelf(page, 'Recent').click();
  await button(page, 'Save to the library').last().click();
  await dialog(page).getByLabel('Title').fill('Kept');
  await press(page, 'Enter');
  await expectShelves(page, 1, 2, 0);
  const backup = JSON.parse(await downloaded(page, 'Back up'));
  expect(backup).toMatchObject({ version: 2, studies: [{ title: 'Kept' }], recent: [{}, {}] });
  await expect(page.getByText(/is granted.*Last backup/s)).toBeVisible();
  await shelf(page, 'Recent').click();
  await rows(page).last().getByRole('button').first().click();
  await expectField(page, 'RR....');
  await save(page, 'Replace “Kept”');
  await expect(page.getByText('Saved to the library.')).toBeVisible();
});

test('a restore names what it could not keep, and a second one adds nothing', async ({ page }) => {
  await page.goto('/library/');
  await restore(page, file({ ...second.backup, setAside: [], progress: { version: 99 }, settings: 'cut' }));
  await expect(page.getByRole('alert')).toContainText(
    /progress could not be kept: a newer.*settings could not be kept: that part is damaged/
  );
  await expectShelves(page, 1, 1, 2);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      if (value.attempts) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value);
    };
  });
  await restore(
    page,
    file({ ...second.backup, setAside: [], settings: undefined, progress: first.progress })
  );
  await expect(page.getByRole('alert')).toContainText(
    /progress could not be kept: this browser.*Restored 0 studies/
  );
  await expectShelves(page, 1, 1, 2);
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a double tap on Delete removes one study, and the bin can be emptied', async ({ page }) => {
    await page.goto('/library/');
    await restore(page, file({ ...second.backup, setAside: [], studies: [first.entry, second.entry] }));
    await button(page, 'Close').click();
    await expectShelves(page, 2, 1, 2);
    await doubleTap(page, await centreOf(button(page, 'Delete').first()));
    await button(page, 'Close').tap();
    await expectShelves(page, 1, 1, 3);
    await shelf(page, 'Bin').tap();
    await button(page, 'Empty the bin').tap();
    await button(page, 'Delete for good').tap();
    await expectShelves(page, 1, 1, 0);
  });
});

test('all that the first release stored is found', async ({ page }) => {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' })
  );
  await page.goto('/blank');
  await page.evaluate(
    async ({ entry, draft, editorDraft, progress, settings, match }) => {
      const local = { 'draft.editor': editorDraft, 'draft.sandbox': draft, progress, settings };
      for (const [name, value] of Object.entries(local))
        localStorage.setItem(`rensa-lab.${name}`, JSON.stringify(value));
      sessionStorage.setItem('rensa-lab.match', JSON.stringify(match));
      const request = indexedDB.open('rensa-lab', 1);
      request.onupgradeneeded = () =>
        request.result.createObjectStore('studies', { keyPath: 'id' }).add(entry);
      await new Promise((done) => (request.onsuccess = done));
    },
    { ...first, editorDraft: frozen('editor-draft-1') }
  );
  await page.goto('/library/');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(rows(page)).toHaveText([/Every part 全部.*gtr.*練習/s]);
  await shelf(page, '最近').click();
  await expect(rows(page)).toContainText(['Editor draft', 'Every part 全部']);
  const backup = JSON.parse(await downloaded(page, 'バックアップ'));
  expect({ ...backup.settings, version: 1 }).toMatchObject(first.settings);
  expect(backup.progress.attempts).toMatchObject(
    first.progress.attempts.map(({ kind, at, ok }) => ({ kind, at, ok }))
  );
  await page.getByRole('button', { name: 'Editor draft' }).click();
  await expect(mainBoard(page)).toHaveAttribute('aria-label', /YYB\.\.\.$/);
  await page.goto('/versus/');
  await expect(page.getByTestId('pair').first()).toHaveAttribute('data-pose', '2 left');
  await expect(page.getByTestId('pair').last()).toHaveAttribute('data-pose', '6 up');
});

test('a backup of the first release restores', async ({ page }) => {
  await page.goto('/library/');
  await restore(page, Buffer.from(first.backup));
  await expect(page.getByText('1件を復元しました')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(rows(page)).toContainText('Every part 全部');
  const backup = JSON.parse(await downloaded(page, 'バックアップ'));
  expect(backup.studies).toEqual([first.entry]);
  expect(backup.progress.attempts).toHaveLength(first.progress.attempts.length);
});
