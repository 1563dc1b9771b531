import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { checksum } from '$lib/formats/own/seal.ts';
import { readHash, writeUrl } from '$lib/formats/own/url.ts';
import { RecentStore } from '$lib/platform/storage/recent.ts';
import { Address } from '$lib/state/study/address.ts';
import { Autosave } from '$lib/state/study/autosave.svelte.ts';
import { describe } from '$lib/study/commands/chapter-commands.ts';
import { MAX_NOTE } from '$lib/study/study.ts';
import { valueOf } from '../support/boards.ts';
import { viewedStudy } from '../support/flat.ts';
import { FakeHistory, FakeStorage, heard, newId, opened, copyOf } from '../support/services.ts';

const hashOf = (title) => valueOf(writeUrl(viewedStudy({ title }), '')).slice(1);
const wait = () => vi.advanceTimersByTime(5000);

function page(hash) {
  const open = opened({ title: 'Mine' });
  const storage = new FakeStorage();
  const recent = new RecentStore(() => storage);
  const autosave = new Autosave(open, { recent, newId, remember: vi.fn(), now: () => 0 });
  const address = new Address(open, { find: (id) => autosave.find(id), newId });
  const bar = new FakeHistory(hash);
  const problems = heard(address, 'unreadable');
  address.follow(bar);
  wait();
  const travel = (entries) => {
    bar.at += entries;
    address.follow();
    wait();
  };
  const titles = () => bar.entries.map(({ hash }) => readHash(hash).value?.study.chapters[0].title ?? hash);
  const retitle = (title) => open.run(describe({ title }));
  return { open, address, bar, problems, travel, titles, retitle };
}

test('a URL opens as another study, and changes rewrite its entry, a burst at a time', () => {
  const { open, bar, titles, retitle } = page(hashOf('Theirs'));
  const { writes } = bar;
  expect(open.chapter.title).toBe('Theirs');
  for (const title of 'abc') retitle(title);
  wait();
  expect([titles(), bar.writes - writes]).toEqual([['c'], 1]);
  for (let step = 0; step < 4; step++) open.undo();
  expect(open.chapter.title).toBe('Mine');
});

test('Back and Forward find each study as it was left, not as its entry had it', () => {
  const { open, travel, titles, retitle } = page();
  retitle('Mine, later');
  open.open(copyOf({ title: 'Other' }));
  wait();
  expect(titles()).toEqual(['Mine', 'Other']);
  retitle('Other, later');
  travel(-1);
  expect(open.chapter.title).toBe('Mine, later');
  travel(1);
  expect(titles()).toEqual(['Mine, later', 'Other, later']);
});

test('an outgrown study leaves no stale hash, is announced once, and is found by Back', () => {
  const { open, address, travel, titles, retitle } = page();
  const warnings = heard(address, 'outgrown');
  const kanji = Array.from({ length: MAX_NOTE }, (_, n) => 0x4e00 + ((n * 7919) % 20000));
  const note = String.fromCharCode(...kanji);
  open.run(describe({ note }));
  wait();
  retitle('Large');
  wait();
  open.open(copyOf({ title: 'Other' }));
  wait();
  expect([titles(), warnings.length]).toEqual([['', 'Other'], 1]);
  travel(-1);
  expect(open.chapter).toMatchObject({ title: 'Large', note });
  open.open(copyOf({ title: 'Large too', note }));
  wait();
  expect(warnings).toHaveLength(3);
});

test('a refused write is tried again', () => {
  const { open, bar, titles } = page();
  bar.refusing = true;
  open.open(copyOf({ title: 'Other' }));
  wait();
  expect(titles()).toEqual(['Mine']);
  bar.refusing = false;
  wait();
  expect(titles()).toEqual(['Mine', 'Other']);
});

test('a pasted URL is not written over before its event comes', () => {
  const { open, bar, titles, retitle } = page();
  retitle('Mine, later');
  bar.visit(hashOf('Pasted'));
  wait();
  expect([open.chapter.title, titles()]).toEqual(['Pasted', ['Mine', 'Pasted']]);
});

test.each([
  ['urlDamaged', hashOf('Cut').slice(0, -2)],
  ['newerVersion', `r99-abc${checksum('r99-abc')}`]
])('a hash that is refused as %s is reported once, and keeps its entry', (code, hash) => {
  const { open, problems, travel, titles, retitle } = page(hash);
  open.seconds = 3;
  travel(0);
  expect(problems).toMatchObject([{ code }]);
  expect(titles()).toEqual([hash]);
  retitle('Changed');
  wait();
  expect(titles()).toEqual([hash, 'Changed']);
});

test.each([
  ['released', ({ address }) => address.release()],
  ['left', ({ bar }) => (bar.here = false)]
])('a page that has been %s is not written to', (_, leave) => {
  const shown = page();
  shown.retitle('Later');
  leave(shown);
  wait();
  expect(shown.titles()).toEqual(['Mine']);
});
