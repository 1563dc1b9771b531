import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readBackup, storable, writeBackup } from '../../../src/lib/platform/storage/library/backup.ts';
import { familyOf, writeForm } from '../../../src/lib/training/forms/form-text.ts';
import frozen from '../../frozen/forms-2.json';
import second from '../../frozen/library-2.json';
import { valueOf } from '../../support/boards.ts';

const [hook, stairs] = frozen.forms.map(({ text }) => text);
const renamed = writeForm(familyOf(hook).forms[0], 'Claw');
const names = ({ ownForms }) => ownForms.list.map(({ name }) => name.en).sort();

async function newTab() {
  vi.resetModules();
  const tab = await import('../../../src/lib/platform/storage/library/own-forms.svelte.ts');
  await tab.ownForms.loaded;
  return tab;
}

beforeEach(() => {
  vi.useRealTimers();
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => vi.restoreAllMocks());

test('two tabs that keep and rename forms at once lose none, and each sees the other’s', async () => {
  const [one, other] = [await newTab(), await newTab()];
  await Promise.all([one.ownForms.keep(hook), other.ownForms.keep(stairs), other.ownForms.keep(hook)]);
  const again = writeForm(familyOf(hook).forms[0], 'Barb');
  await Promise.all([one.ownForms.keep(renamed, hook), other.ownForms.keep(again, hook)]);
  const all = ['Barb', 'Claw', '階段 🍡'];
  await vi.waitFor(() => expect([names(one), names(other)]).toEqual([all, all]));
  await one.ownForms.remove(stairs);
  expect(names(await newTab())).toEqual(['Barb', 'Claw']);
});

test('a rename that full storage refuses is told, and leaves the form', async () => {
  const tab = await newTab();
  await tab.ownForms.keep(hook);
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  await expect(tab.ownForms.keep(renamed, hook)).rejects.toThrow('full');
  expect(names(await newTab())).toEqual(['Hook']);
});

test('a backup’s forms restore once, and those that cannot be read are kept for the next', async () => {
  const tab = await newTab();
  const odd = [{ version: 2, id: stairs }, { version: 1, id: hook.slice(1) }, null];
  const forms = [...valueOf(readBackup(JSON.stringify(frozen.backup))).forms, ...odd].map(storable);
  expect([await tab.ownForms.merge(forms), await tab.ownForms.merge(forms)]).toEqual([1, 0]);
  expect([names(tab), tab.ownForms.unreadable]).toEqual([['Hook'], 3]);
  const next = valueOf(readBackup(writeBackup({ studies: [], forms: await tab.formStore.all() })));
  expect(new Set(next.forms)).toEqual(new Set(forms));
});

test('an earlier backup has no forms, and one with none stays readable by earlier releases', () => {
  expect(valueOf(readBackup(JSON.stringify(second.backup))).forms).toEqual([]);
  const versionWith = (forms) => JSON.parse(writeBackup({ studies: [], forms })).version;
  expect([versionWith([]), versionWith(frozen.backup.forms)]).toEqual([2, 3]);
});
