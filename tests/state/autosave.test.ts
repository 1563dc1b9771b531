import fc from 'fast-check';
import { viewedStudy } from '../support/flat.ts';
import { expect, test, vi } from 'vitest';
import { storeStudy } from '$lib/formats/own/stored.ts';
import { migrateDraft } from '$lib/platform/storage/drafts.ts';
import { MOST_RECENT, RecentStore, studyOfRecent } from '$lib/platform/storage/recent.ts';
import { Autosave } from '$lib/state/study/autosave.ts';
import { describe } from '$lib/study/chapter-commands.ts';
import frozen from '../frozen/version-1.json';
import { FakeStorage, heard, newId, opened, copyOf } from '../support/services.ts';

/** A browser whose Recent already holds `count` studies, titled from 0, the oldest. */
function browser(count = 0) {
  const storage = new FakeStorage();
  const recent = new RecentStore(() => storage);
  let time = 0;
  const add = (study) =>
    recent.put({ version: 1, id: newId(), revision: newId(), updated: ++time, page: 'editor', study });
  for (let n = 0; n < count; n++) add(storeStudy(viewedStudy({ title: `${n}` })));
  function tab() {
    const open = opened();
    const remember = vi.fn();
    const autosave = new Autosave(open, { recent, newId, remember, now: () => ++time });
    const write = (text) => open.run(describe({ title: open.chapter.title + text }));
    const keep = (text) => {
      write(text);
      autosave.flush();
    };
    return { open, autosave, remember, write, keep };
  }
  const titles = () => recent.list().records.map((record) => studyOfRecent(record)?.study.chapters[0].title);
  return { storage, recent, add, tab, titles };
}

test('two tabs lose no change, however they take turns, and looking writes nothing', () => {
  const anyAct = fc.constantFrom('edit', 'edit', 'flush', 'flush', 'new', 'recent', 'recent', 'back', 'look');
  const anyTurns = fc.array(fc.tuple(fc.nat(1), anyAct, fc.nat()), { maxLength: 40, size: 'max' });
  const property = fc.property(anyTurns, (turns) => {
    const { storage, recent, tab, titles } = browser();
    const tabs = [tab(), tab()].map((one) => ({ ...one, unflushed: [], visited: [] }));
    const flushed = [];
    const ending = [0, 1].map((who) => [who, 'flush']);
    for (const [turn, [who, act, n]] of [...turns, ...ending].entries()) {
      const { open, autosave, write, unflushed, visited } = tabs[who];
      const { records } = recent.list();
      const { writes } = storage;
      const mayWrite = act === 'flush' && unflushed.length;
      visited.push(open.identity.id);
      if (act === 'edit') {
        write(`${turn},`);
        unflushed.push(open.chapter.title);
      }
      if (act === 'new') open.open(copyOf({ note: 'From a friend' }));
      if (act === 'recent' && records.length) open.open(autosave.copyOf(records[n % records.length]));
      if (act === 'back') open.open(autosave.find(visited[n % visited.length]));
      if (act === 'look') open.seconds++;
      if (act === 'flush') {
        autosave.flush();
        flushed.push(...unflushed.splice(0));
      }
      if (!mayWrite) expect(storage.writes).toBe(writes);
      // Titles only grow, so a version that grew from another begins with it.
      const kept = titles();
      expect(flushed.filter((title) => !kept.some((other) => other.startsWith(title)))).toEqual([]);
    }
  });
  fc.assert(property, { numRuns: 100 });
});

test('a run of changes is written once, by itself, and undo is a change too', () => {
  const { storage, tab, titles } = browser();
  const { open, write, remember } = tab();
  for (const letter of 'abc') write(letter);
  vi.runAllTimers();
  expect([titles(), storage.writes]).toEqual([['abc'], 1]);
  open.undo();
  vi.runAllTimers();
  expect(titles()).toEqual(['ab']);
  expect(remember).toHaveBeenLastCalledWith(open.copy);
});

test('where two tabs change one study both versions stay, and the later tab says so once', () => {
  const { recent, tab, titles } = browser(1);
  const tabs = [tab(), tab()];
  const forks = tabs.map(({ autosave }) => heard(autosave, 'forked'));
  for (const { open, autosave } of tabs) open.open(autosave.copyOf(recent.list().records[0]));
  for (let round = 0; round < 2; round++) tabs.forEach(({ keep }, who) => keep('ab'[who]));
  expect([titles(), forks.map(({ length }) => length)]).toEqual([
    ['0bb', '0aa'],
    [0, 1]
  ]);
});

test('a study saved to the library is marked so in Recent, but is not put there for it', () => {
  const { recent, tab, titles } = browser();
  const { autosave, keep, open } = tab();
  open.open(copyOf({ title: 'Seen' }));
  autosave.setOrigin({ id: 'entry', seen: '1' });
  expect(titles()).toEqual([]);
  keep('!');
  autosave.setOrigin({ id: 'entry', seen: '2' });
  expect(recent.list().records).toMatchObject([{ origin: { seen: '2' } }]);
});

test('the oldest study makes way, but nothing that this version cannot read does', () => {
  const { storage, recent, add, tab, titles } = browser();
  const unreadable = ['{"version":1,"id', '{"version":2}'];
  unreadable.forEach((text, n) => storage.setItem(`rensa-lab.recent.odd${n}`, text));
  add('s9-newer');
  for (let n = 0; n < MOST_RECENT; n++) add(storeStudy(viewedStudy({ title: `${n}` })));
  tab().keep('new');
  expect(titles()).toHaveLength(MOST_RECENT + 1);
  expect([titles()[0], ...titles().slice(-2)]).toEqual(['new', '1', undefined]);
  expect(recent.list().unreadable).toEqual(unreadable);
});

test('a full storage gives up its oldest study', () => {
  const { storage, tab, titles } = browser(53);
  storage.room = 53;
  tab().keep('new');
  expect([titles()[0], titles().at(-1)]).toEqual(['new', '1']);
});

test('a full storage never gives up the last 50: it says so, and tries again later', () => {
  const { storage, tab, titles } = browser(50);
  const { open, autosave, keep } = tab();
  const failures = heard(autosave, 'failed');
  storage.room = 50;
  keep('new');
  expect([failures.length, titles().length]).toEqual([1, 50]);
  open.open(copyOf());
  storage.room = Infinity;
  autosave.flush();
  expect(titles()[0]).toBe('new');
});

test('studies that were let go in vain are put back', () => {
  const { storage, tab, titles } = browser(53);
  const before = titles();
  const setItem = storage.setItem.bind(storage);
  storage.setItem = (key, text) => {
    if (text.length > 1000) throw new Error('QuotaExceededError');
    setItem(key, text);
  };
  const { open, autosave } = tab();
  const failures = heard(autosave, 'failed');
  open.run(describe({ note: 'long'.repeat(500) }));
  autosave.flush();
  expect([failures.length, titles()]).toEqual([1, before]);
});

test('blocked storage is a failure, not a crash', () => {
  const recent = new RecentStore(() => {
    throw new Error('SecurityError');
  });
  const open = opened();
  const autosave = new Autosave(open, { recent, newId, remember: vi.fn(), now: () => 0 });
  const failures = heard(autosave, 'failed');
  open.run(describe({ title: 'Mine' }));
  autosave.flush();
  expect([failures.length, autosave.find('other')]).toEqual([1, undefined]);
});

const DRAFT = 'rensa-lab.draft.sandbox';

test('the copies of a draft become one study in Recent', () => {
  const { storage, recent, titles } = browser();
  for (const area of [storage, new FakeStorage()]) {
    area.setItem(DRAFT, JSON.stringify(frozen.draft));
    expect(migrateDraft('sandbox', () => area, recent, 1).hash).toBe(frozen.draft.hash);
    expect(area.getItem(DRAFT)).toBeNull();
  }
  expect(titles()).toEqual([frozen.entry.title]);
  expect(recent.list().records).toMatchObject([{ page: 'sandbox', study: frozen.draft.study }]);
});

test.each([
  ['is cut short', JSON.stringify(frozen.draft).slice(0, -9), Infinity],
  ['holds a damaged study', JSON.stringify({ ...frozen.draft, study: 's1-oops' }), Infinity],
  ['is from a newer version', JSON.stringify({ ...frozen.draft, version: 2 }), Infinity],
  ['finds no room', JSON.stringify(frozen.draft), 1]
])('a draft that %s stays where it is', (_, text, room) => {
  const { storage, recent } = browser();
  storage.setItem(DRAFT, text);
  storage.room = room;
  migrateDraft('sandbox', () => storage, recent, 1);
  expect([...storage.items]).toEqual([[DRAFT, text]]);
});

test('a study saved from Recent keeps its origin through later changes', () => {
  const { recent, tab } = browser();
  const { autosave, keep } = tab();
  const origin = { id: 'entry', seen: 'then' };
  keep('a');
  autosave.setOriginOf(recent.list().records[0], origin);
  expect(recent.list().records).toMatchObject([{ origin }]);
  keep('b');
  expect(recent.list().records).toMatchObject([{ origin }]);
});
