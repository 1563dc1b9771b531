import { treeOfLine } from '../../../src/lib/study/tree.ts';
import { at, board } from '../../support/boards.ts';
import { flatStudy, restoreStudy, storeStudy } from '../../support/flat.ts';
import {
  PHONE,
  button,
  cellPoint,
  downloaded,
  expect,
  expectAccessible,
  expectField,
  link,
  press,
  recentRecords,
  tab,
  test,
  urlOf
} from '../helpers.ts';

const note = Array.from({ length: 4000 }, (_, n) => String.fromCharCode(0x4e00 + n * 5)).join('');

/** A guide whose file is about this large. A note takes 10.7 kB. */
function guideOf(megabytes) {
  const line = treeOfLine([...'124561245'].map((column) => ({ placement: at(`${column}u`) })));
  const chapter = flatStudy({
    deal: { seed: 1, colours: 4 },
    note,
    tree: line.map((node) => ({ ...node, note }))
  });
  const later = Array(Math.ceil(megabytes / 0.107)).fill(chapter);
  return storeStudy(flatStudy({ title: 'Large', field: board('YY....'), queue: ['RG', 'BB'], later }));
}

async function importGuide(page, megabytes) {
  const study = guideOf(megabytes);
  expect(study.length).toBeGreaterThan(megabytes * 1e6);
  await expect(button(page, 'Import')).toBeVisible();
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([text], 'guide.rensa.json'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    JSON.stringify({ format: 'rensa-lab-study', version: 1, study })
  );
  await expectField(page, 'YY....');
}

/** False where the browser would ask before leaving. */
const mayLeave = (page) =>
  page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function paint(page, column) {
  await expect(page.getByRole('application')).toBeVisible();
  await page.mouse.click(...(await cellPoint(page, column, 1)));
}

test('a 2 MB study in a full Recent moves one other to the bin, and deletes none', async ({ page }) => {
  await page.goto('/library/');
  await page.evaluate(
    (study) => {
      for (let n = 0; n < 200; n++) {
        const record = { version: 1, id: `s${n}`, revision: `r${n}`, updated: n, page: 'editor', study };
        localStorage.setItem(`rensa-lab.recent.r${n}`, JSON.stringify(record));
      }
    },
    storeStudy(flatStudy({ note }))
  );
  await page.goto('/sandbox/');
  await importGuide(page, 2);
  await press(page, 's s');
  await expectField(page, '..B.../..B.../..G.../YYR...');
  await link(page, 'Library').click();
  await expect(page.getByRole('tab')).toHaveText(['Saved (0)', 'Recent (200)', 'Bin (1)']);
});

test('a guide too large for a URL outlives its tab, though it was only looked at', async ({
  page,
  context
}) => {
  await page.goto('/');
  await importGuide(page, 0.1);
  await expect(page.getByText('outgrown a URL')).toBeVisible();
  await page.close();
  const next = await context.newPage();
  await next.goto('/');
  await expectField(next, 'YY....');
});

test('a move in a guide too large for local storage outlives any reload that the page does not object to', async ({
  page
}) => {
  await page.goto('/sandbox/');
  await importGuide(page, 6);
  await press(page, 's');
  await expect.poll(() => mayLeave(page), { timeout: 40_000 }).toBe(true);
  await page.reload();
  await expectField(page, '..G.../YYR...');
  expect(await recentRecords(page)).toHaveLength(1);
});

test('a change that is lost to an overridden prompt is said to be lost', async ({ page }) => {
  await page.goto('/sandbox/');
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (text.length > 50_000) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
  });
  await importGuide(page, 0.1);
  await expect.poll(() => recentRecords(page)).toHaveLength(1);
  await page.evaluate(() => void (indexedDB.open = undefined));
  await press(page, 's');
  await expect(button(page, 'Not saved')).toBeVisible();
  page.once('dialog', (prompt) => prompt.accept());
  await page.reload();
  await expectField(page, 'YY....');
  await expect.poll(() => page.evaluate(() => JSON.stringify(history.state))).toContain('studyId');
  await expect(page.getByText('that change is lost')).toBeVisible();
});

test('a database that will not open is named, and work goes on in the journal', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('broken', 'UnknownError');
    };
  });
  await page.goto('/');
  await expect(page.getByText('your latest study may not be the one shown')).toBeVisible();
  await button(page, 'New study').click();
  await paint(page, 1);
  expect(await mayLeave(page)).toBe(true);
  await page.evaluate(() => sessionStorage.clear());
  await page.goto('/sandbox/');
  await expectField(page, 'R.....');
});

test('a dialog that fails to load is tried again', async ({ page }) => {
  await page.goto('/library/');
  await expect(tab(page, 'Saved (0)')).toBeVisible();
  // The browser logs each failed request.
  page.removeAllListeners('console');
  await page.route('**/*.js', (route) => route.abort());
  await button(page, 'Import').click();
  await expect(page.getByText('could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('with storage full the header says so throughout, undo stops, and a backup holds the work', async ({
    page
  }) => {
    const unsaved = button(page, 'Not saved');
    await page.goto(urlOf('/', {}));
    await expectField(page, '');
    await page.evaluate(() => {
      const writes = [Storage.prototype.setItem, IDBObjectStore.prototype.put];
      window.makeRoom = () => ([Storage.prototype.setItem, IDBObjectStore.prototype.put] = writes);
      Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await paint(page, 1);
    await expect(unsaved).toBeVisible();
    await button(page, 'More').click();
    await button(page, 'New study').click();
    await paint(page, 6);
    await expect(unsaved).toBeInViewport({ ratio: 1 });
    expect(await mayLeave(page)).toBe(false);
    await expectAccessible(page);

    await press(page, 'Control+z Control+z Control+z');
    await expect(page.getByText('Nothing was undone')).toBeVisible();
    await expectField(page, 'R.....');
    await press(page, 'Control+Shift+z Control+Shift+z');
    await expectField(page, '.....R');

    await link(page, 'Library').click();
    await expect(tab(page, 'Recent (2)')).toBeVisible();
    const { recent } = JSON.parse(await downloaded(page, 'Back up'));
    expect(recent.map(({ study }) => restoreStudy(study).value.field)).toEqual([
      board('.....R'),
      board('R.....')
    ]);
    await page.evaluate(() => void window.makeRoom());
    await unsaved.click();
    await expect(unsaved).toBeHidden();
    expect(await recentRecords(page)).toHaveLength(2);
  });
});
