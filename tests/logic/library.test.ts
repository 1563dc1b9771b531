import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/lib/platform/files.ts';
import { newRecords, readBackup, vetted, writeBackup } from '../../src/lib/platform/library/backup.ts';
import { addRecords, deleteEntry, listLibrary, putEntry } from '../../src/lib/platform/library/database.ts';
import { makeEntry, parseTags } from '../../src/lib/platform/library/entry.ts';
import { matching } from '../../src/lib/platform/library/search.ts';
import { makeStudy } from '../../src/lib/study/study.ts';
import { board, valueOf } from '../support/boards.ts';

const entry = (title, id = undefined, tags = []) =>
  makeEntry(makeStudy({ title, field: board('BBBB..') }), tags, id);

test('a tab that has not seen the latest write can neither replace nor delete it', async () => {
  const seen = entry('first');
  await putEntry(seen);
  expect(await putEntry(entry('from one tab', seen.id), seen)).toBe(true);
  expect(await putEntry(entry('from another', seen.id), seen)).toBe(false);
  expect(await deleteEntry(seen)).toBe(false);
  expect((await listLibrary()).entries).toMatchObject([{ title: 'from one tab', links: 1, score: 40 }]);
});

test('a restore that fails half-way writes nothing', async () => {
  const before = await listLibrary();
  await expect(addRecords(() => [entry('new'), { id: undefined }])).rejects.toThrow();
  expect(await listLibrary()).toEqual(before);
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
  ['{"format":"rensa-lab-backup","version":1,"studies":[', 'notBackup'],
  ['{"format":"rensa-lab-backup","version":1}', 'notBackup'],
  ['{"format":"rensa-lab-backup","version":2}', 'newerVersion']
])('refuses the backup %j', (text, code) => expect(readBackup(text).error.code).toBe(code));

test('search ignores case, width and kana, and needs every word', () => {
  const entries = [entry('ＧＴＲ tail', 'a', parseTags('#opening、ツモ, opening')), entry('gtr', 'b')];
  expect(entries[0].tags).toEqual(['opening', 'ツモ']);
  expect(matching(entries, 'Gtr')).toEqual(entries);
  expect(matching(entries, 'gtr つも')).toEqual([entries[0]]);
});

test('files are read in the encodings that editors save', () => {
  expect(decodeText(Buffer.from('\ufeff赤R', 'utf16le'))).toBe('赤R');
  expect(decodeText(Buffer.from([0x90, 0xd4, 0x52]))).toBe('赤R');
});
