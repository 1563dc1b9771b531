import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { openDB } from 'idb';
import {
  newRecords,
  readBackup,
  vetted,
  writeBackup
} from '../../../src/lib/platform/storage/library/backup.ts';
import { bin } from '../../../src/lib/platform/storage/library/bin.ts';
import {
  addEntry,
  deleteEntry,
  listLibrary,
  mergeRecords,
  originOf,
  putBack,
  replaceEntry,
  swapEntry,
  titleToKeep
} from '../../../src/lib/platform/storage/library/database.ts';
import {
  isEntry,
  makeEntry,
  parseTags,
  revisedEntry
} from '../../../src/lib/platform/storage/library/entry.ts';
import { matching, tagQuery } from '../../../src/lib/platform/storage/library/search.ts';
import {
  isFromNewer,
  listBin,
  listRecent,
  mergeShelves
} from '../../../src/lib/platform/storage/library/shelves.ts';
import { isNewerDatabase, library } from '../../../src/lib/platform/storage/store.ts';
import { MOST_RECENT, recent } from '../../../src/lib/platform/storage/recent.ts';
import { titleOf } from '../../../src/lib/study/study.ts';
import frozen from '../../frozen/library-2.json';
import { board, valueOf } from '../../support/boards.ts';
import { viewedStudy } from '../../support/flat.ts';

const entry = (title, id = undefined, tags = []) =>
  makeEntry(viewedStudy({ title, field: board('BBBB..') }), tags, id);

const studyOf = (rows, title = 'mine') => viewedStudy({ title, field: board(rows) });
const saved = async () => (await listLibrary()).entries;
const inBin = async () => (await listBin()).items;
const replace = (origin, study) =>
  replaceEntry(origin, study, (present) => ({
    title: present ? titleToKeep(titleOf(study.study), present, origin) : titleOf(study.study),
    tags: present?.tags ?? []
  }));

beforeEach(() => {
  vi.useRealTimers();
  vi.stubGlobal('indexedDB', new IDBFactory());
  const items = {};
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key]
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, methods));
});

test('a tab that has not seen the latest write can neither rename nor delete it', async () => {
  const seen = await addEntry(studyOf('BBBB..'), []);
  expect(await swapEntry(seen, entry('from one tab', seen.id))).toBe(true);
  expect(await swapEntry(seen, entry('from another', seen.id))).toBe(false);
  expect(await deleteEntry(seen)).toBeUndefined();
  expect(await saved()).toMatchObject([{ title: 'from one tab', links: 1, score: 40 }]);
});

test.each([
  ['mine', 'renamed'],
  ['retitled', 'retitled']
])('after a rename in the library, replacing with the title %j leaves %j', async (title, kept) => {
  const first = await addEntry(studyOf('R.....'), []);
  await swapEntry(first, revisedEntry(first, studyOf('R.....', 'renamed'), ['tag']));
  await replace(originOf(first), studyOf('RR....', title));
  expect(await saved()).toMatchObject([{ id: first.id, title: kept, tags: ['tag'] }]);
  expect(await inBin()).toMatchObject([{ cause: 'replaced', record: { cells: first.cells } }]);
});

test('two tabs that replace one study at once both keep their version', async () => {
  const origin = originOf(await addEntry(studyOf('R.....'), []));
  const results = await Promise.all([replace(origin, studyOf('RG....')), replace(origin, studyOf('RB....'))]);
  expect(results.map(({ beside }) => beside).sort()).toEqual([false, true]);
  expect((await saved()).map(({ cells }) => cells.slice(0, 2)).sort()).toEqual(['RB', 'RG']);
  expect(await inBin()).toHaveLength(1);
});

test('a study whose origin was deleted is saved as new', async () => {
  const first = await addEntry(studyOf('R.....'), []);
  await deleteEntry(first);
  const { entry, beside } = await replace(originOf(first), studyOf('RR....'));
  expect([entry.id === first.id, beside]).toEqual([false, false]);
  expect(await saved()).toEqual([entry]);
});

test('a replaced study is put back beside its successor', async () => {
  const first = await addEntry(studyOf('R.....'), []);
  const { entry } = await replace(originOf(first), studyOf('RR....'));
  await putBack((await inBin())[0]);
  expect(await saved()).toMatchObject([entry, { study: first.study }]);
  expect(await inBin()).toEqual([]);
});

test('the bin lets go after 30 days, but never of what a newer version wrote', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
  const item = await deleteEntry(await addEntry(studyOf('R.....'), []));
  const newer = { ...item, id: 'newer', record: { ...item.record, version: 2 } };
  await bin.add(() => [newer]);
  vi.setSystemTime(30 * 86_400_000 - 1);
  expect(await inBin()).toEqual([item]);
  vi.setSystemTime(30 * 86_400_000);
  expect(await listBin()).toEqual({ items: [], unreadable: [newer] });
  expect(await bin.all()).toEqual([newer]);
  expect(isFromNewer(newer)).toBe(true);
});

test('a newer record is not called damaged, written over, or restored twice', async () => {
  const first = entry('mine');
  const newer = { ...first, version: 2 };
  await library.add(() => [newer]);
  await replace(originOf(first), studyOf('RR....'));
  expect((await listLibrary()).unreadable).toEqual([newer]);
  expect([isFromNewer(newer), isFromNewer({ ...first, study: 's1-AAAA' })]).toEqual([true, false]);
  const added = newRecords([vetted(newer)], [first]);
  expect(added).toMatchObject([{ version: 2 }]);
  expect(newRecords([vetted(newer)], [first, ...added])).toEqual([]);
});

test('the first release can still open the database, and a newer database is told apart', async () => {
  await deleteEntry(await addEntry(studyOf('R.....'), []));
  (await openDB('rensa-lab', 1)).close();
  (await openDB('rensa-lab', 2)).close();
  expect(await listLibrary().catch(isNewerDatabase)).toBe(true);
});

test('a restore that fails half-way writes nothing', async () => {
  await expect(library.add(() => [entry('new'), { id: undefined }])).rejects.toThrow();
  expect(await library.all()).toEqual([]);
});

test('the frozen backup of version 2 restores whole, and only once', async () => {
  const backup = valueOf(readBackup(JSON.stringify(frozen.backup)));
  expect(backup.studies.filter(isEntry)).toEqual([frozen.entry]);
  expect(await mergeShelves(backup)).toMatchObject({
    recent: 1,
    bin: 2,
    aside: [{ damaged: '{"version":1,"att' }]
  });
  expect((await listRecent()).records).toEqual([frozen.recent]);
  expect((await inBin()).map(({ record }) => record)).toEqual(
    expect.arrayContaining(frozen.bin.map(({ record }) => record))
  );
  expect(await mergeShelves(backup)).toEqual({ recent: 0, bin: 0, aside: [] });
  expect(titleToKeep('Stairs', { ...frozen.entry, title: 'Renamed' }, frozen.recent.origin)).toBe('Renamed');
  await library.add(() => [frozen.entry]);
  expect((await replace(frozen.recent.origin, studyOf('R.....'))).entry.id).toBe(frozen.entry.id);
});

test('what a restore crowds out of Recent goes to the bin', async () => {
  const record = (n) => ({ ...frozen.recent, id: `s${n}`, revision: `r${n}`, updated: n, page: 'editor' });
  for (let n = 0; n < MOST_RECENT; n++) recent.put(record(n));
  await recent.drain();
  const backup = { recent: [record(1000)], bin: [], setAside: [] };
  await mergeShelves(backup);
  expect(await inBin()).toMatchObject([{ record: record(0) }]);
  expect(await mergeShelves(backup)).toEqual({ recent: 0, bin: 0, aside: [] });
});

test('merging keeps both sides, sets damage aside, and adds nothing the second time', () => {
  const [same, mine] = [entry('same'), entry('mine', 'shared')];
  const cut = { ...entry('cut'), study: 's1-AAAA' };
  const incoming = valueOf(
    readBackup(writeBackup({ studies: [same, entry('theirs', 'shared'), cut, null] }))
  ).studies.map(vetted);
  const added = newRecords(incoming, [same, mine]);
  expect(added).toMatchObject([{ title: 'theirs' }, { damaged: cut }, { damaged: null }]);
  expect(added[0].id).not.toBe('shared');
  expect(newRecords(incoming, [same, mine, ...added])).toEqual([]);
  expect(added.map(vetted)).toEqual(added);
});

test.each([
  ['', 'notBackup'],
  ['{"format":"rensa-lab-study","version":1,"study":""}', 'isStudyFile'],
  ['{"format":"rensa-lab-backup","version":1,"studies":[', 'notBackup'],
  ['{"format":"rensa-lab-backup","version":1}', 'notBackup'],
  ['{"format":"rensa-lab-backup","version":4}', 'newerVersion']
])('refuses the backup %j', (text, code) => expect(readBackup(text).error.code).toBe(code));

test('a restore makes no twin of a study whose tags or view have changed, and loses no tag', async () => {
  const study = studyOf('RRRR..');
  const backedUp = await addEntry(study, ['old']);
  const later = revisedEntry(backedUp, { ...study, view: { ...study.view, step: 1 } }, ['new']);
  expect(later.study).not.toBe(backedUp.study);
  await swapEntry(backedUp, later);
  expect(await mergeRecords([backedUp])).toEqual([]);
  expect(await saved()).toMatchObject([{ id: backedUp.id, study: later.study, tags: ['new', 'old'] }]);
  expect((await replace(originOf(later), studyOf('RR....'))).beside).toBe(false);
  expect(await mergeRecords([backedUp])).toMatchObject([{ study: backedUp.study }]);
  expect(await mergeRecords([backedUp])).toEqual([]);
});

test('a tag finds the studies that have it, and not those that mention it', () => {
  const entries = [
    entry('one', 'a', ['GTR']),
    entry('GTR #3', 'b', ['new GTR']),
    entry('new', 'c', ['gtr', 'gtr tail'])
  ];
  const found = (query) =>
    matching(entries, query)
      .map(({ id }) => id)
      .join('');
  const queries = [tagQuery('GTR'), tagQuery('new GTR'), '#gtr one', 'gtr', '#3', '#gt'];
  expect(queries.map(found)).toEqual(['ac', 'b', 'a', 'abc', 'b', 'abc']);
});

test('search ignores case, width and kana, and needs every word', () => {
  const entries = [entry('ＧＴＲ tail', 'a', parseTags('#opening、ツモ, opening')), entry('gtr', 'b')];
  expect(entries[0].tags).toEqual(['opening', 'ツモ']);
  expect(matching(entries, 'Gtr')).toEqual(entries);
  expect(matching(entries, 'gtr つも')).toEqual([entries[0]]);
});

test('a number in a search is matched whole', () => {
  const entries = [9, 19].map((links, order) => ({
    title: 'c++ (x)',
    tags: [['t14', 't140'][order]],
    links
  }));
  for (const query of ['9-chain', '9連鎖', 't14', 'C++ T14'])
    expect(matching(entries, query).map(({ links }) => links)).toEqual([9]);
});
