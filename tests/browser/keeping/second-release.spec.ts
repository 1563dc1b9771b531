import { readFileSync } from 'node:fs';
import { board } from '../../support/boards.ts';
import { flatStudy, storeStudy } from '../../support/flat.ts';
import {
  button,
  downloaded,
  expect,
  expectField,
  link,
  recentRecords,
  restore,
  tab,
  test
} from '../helpers.ts';

/** All that a tab of the second release stored in one visit, and the backup that it then made. */
const sample = JSON.parse(readFileSync('tests/frozen/storage-2.json', 'utf8'));
const backup = JSON.parse(sample.backup);

const expectShelves = (page, saved, recent, bin) =>
  expect(page.getByRole('tab')).toHaveText([`Saved (${saved})`, `Recent (${recent})`, `Bin (${bin})`]);

async function expectAllOfIt(page) {
  await expectShelves(page, 1, 3, 2);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  const found = JSON.parse(await downloaded(page, 'Back up'));
  expect(found).toMatchObject({ studies: backup.studies, recent: backup.recent, setAside: [] });
  expect(found.bin.map(({ record }) => record)).toEqual(backup.bin.map(({ record }) => record));
  expect(found.progress.attempts).toEqual(backup.progress.attempts);
}

/** A page of the same origin that runs none of the app. */
async function bare(page) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' })
  );
  await page.goto('/blank');
  return page;
}

/** Writes as the second release does, which fails if one of its databases has been upgraded. */
const store = (page, values) =>
  page.evaluate(async ({ local = {}, session = {}, databases = {} }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    for (const [name, records] of Object.entries(databases))
      await new Promise((done, fail) => {
        const request = indexedDB.open(name, 1);
        request.onerror = () => fail(request.error);
        request.onupgradeneeded = () => request.result.createObjectStore('studies', { keyPath: 'id' });
        request.onsuccess = () => {
          const transaction = request.result.transaction('studies', 'readwrite');
          // The bin would have let the sample's items go by now.
          for (const record of records)
            transaction
              .objectStore('studies')
              .put(record.binned ? { ...record, binned: Date.now() } : record);
          transaction.oncomplete = () => done(request.result.close());
        };
      });
    new BroadcastChannel('rensa-lab.library').postMessage(null);
  }, values);

test('all that the second release stored is found, and so is what its open tab goes on to write', async ({
  page,
  context
}) => {
  const older = await bare(await context.newPage());
  await store(await bare(page), sample);
  await page.goto('/');
  await expectField(page, '...R.R');
  expect(await recentRecords(page)).toHaveLength(3);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('recent');
  await link(page, 'Versus').click();
  await expect(page.getByTestId('pair').last()).toHaveAttribute('data-pose', '4 left');
  await link(page, 'Library').click();
  await expectAllOfIt(page);

  const study = storeStudy(flatStudy({ title: 'Went on', field: board('G..R.R') }));
  const record = { ...backup.recent[0], revision: 'later', updated: backup.recent[0].updated + 1, study };
  await store(older, {
    local: { 'rensa-lab.recent.later': JSON.stringify(record) },
    databases: { 'rensa-lab': [{ ...backup.studies[0], id: 'another' }], 'rensa-lab-bin': [] }
  });
  await expectShelves(page, 2, 3, 2);
  await tab(page, /^Recent/).click();
  await page.getByRole('button', { name: /^Went on/ }).click();
  await expectField(page, 'G..R.R');
  await link(page, 'Library').click();
  await expectShelves(page, 2, 3, 3);
  await tab(page, /^Saved/).click();
  await page
    .getByRole('button', { name: /^Saved/ })
    .first()
    .click();
  await expectField(page, '.R....');
  await expect(button(page, 'Not saved')).toBeHidden();
});

test('a backup of the second release restores', async ({ page }) => {
  await page.goto('/library/');
  await restore(page, Buffer.from(sample.backup));
  await expect(page.getByText('Restored 1 study')).toBeVisible();
  await expectAllOfIt(page);
});
