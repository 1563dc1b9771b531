import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { restoreStudy, storeStudy } from '$lib/formats/own/stored.ts';
import { crowdedOut } from '$lib/platform/storage/crowding.ts';
import { migrateDraft } from '$lib/platform/storage/drafts.ts';
import { bin } from '$lib/platform/storage/library/bin.ts';
import { MOST_RECENT, RecentStore } from '$lib/platform/storage/recent.ts';
import { Autosave } from '$lib/state/study/autosave.svelte.ts';
import { describe } from '$lib/study/commands/chapter-commands.ts';
import { treeOfLine } from '$lib/study/tree.ts';
import frozen from '../frozen/version-1.json';
import { at } from '../support/boards.ts';
import { FakeStorage, heard, newId, opened, copyOf } from '../support/services.ts';

const stored = (parts) => storeStudy(copyOf(parts));
const titleOf = (record) => restoreStudy(record.study).value?.study.chapters[0].title;
const inBin = async () => (await bin.all()).map(({ record }) => titleOf(record));
const GAME = { deal: { seed: 1, colours: 4 }, tree: treeOfLine([{ kind: 'pair', placement: at('1u') }]) };

const fillDatabases = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
afterEach(() => vi.restoreAllMocks());

/** A browser where the second release has left `count` studies, titled from 0, the oldest. */
function browser(count = 0) {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const storage = new FakeStorage();
  const recent = new RecentStore(() => storage);
  let time = 0;
  /** Writes as a tab of the second release does, and returns the record. */
  function add(study, page = 'editor', earlier = { id: newId() }) {
    const record = { version: 1, id: earlier.id, revision: newId(), updated: ++time, page, study };
    storage.setItem(`rensa-lab.recent.${record.revision}`, JSON.stringify(record));
    storage.removeItem(`rensa-lab.recent.${earlier.revision}`);
    return record;
  }
  for (let n = 0; n < count; n++) add(stored({ title: `${n}` }));
  function tab() {
    const open = opened();
    const remember = vi.fn();
    const own = new RecentStore(() => storage);
    const autosave = new Autosave(open, { recent: own, newId, remember, now: () => ++time });
    const write = (text) => open.run(describe({ title: open.chapter.title + text }));
    const keep = (text) => {
      write(text);
      return autosave.flush();
    };
    return { open, autosave, own, remember, write, keep };
  }
  const records = async () => (await recent.list()).records;
  const titles = async () => (await records()).map(titleOf);
  return { storage, recent, add, tab, records, titles };
}

test('two tabs lose no change, however they take turns, and looking writes nothing', async () => {
  const acts = ['edit', 'edit', 'flush', 'flush', 'new', 'recent', 'recent', 'back', 'look', 'journal'];
  const anyTurn = fc.tuple(fc.nat(1), fc.constantFrom(...acts), fc.nat());
  const property = fc.asyncProperty(fc.array(anyTurn, { maxLength: 30, size: 'max' }), async (turns) => {
    const { storage, tab, records, titles } = browser();
    const tabs = [tab(), tab()].map((one) => ({ ...one, unflushed: [], visited: [] }));
    const [flushed, draining] = [[], []];
    const ending = [0, 1].map((who) => [who, 'flush']);
    for (const [turn, [who, act, n]] of [...turns, ...ending].entries()) {
      const { open, autosave, write, unflushed, visited } = tabs[who];
      const listed = act === 'recent' ? await records() : [];
      const { writes } = storage;
      const mayWrite = act === 'flush' && unflushed.length;
      visited.push(open.identity.id);
      if (act === 'edit') {
        write(`${turn},`);
        unflushed.push(open.chapter.title);
      }
      if (act === 'new') open.open(copyOf({ note: 'From a friend' }));
      if (listed.length) open.open(autosave.copyOf(listed[n % listed.length]));
      if (act === 'back') open.open(autosave.find(visited[n % visited.length]));
      if (act === 'look') open.seconds++;
      if (act === 'journal') storage.room = n % 2 ? 0 : Infinity;
      if (act === 'flush') {
        draining.push(autosave.flush());
        flushed.push(...unflushed.splice(0));
      }
      if (!mayWrite) expect(storage.writes).toBe(writes);
    }
    await Promise.all(draining);
    // Titles only grow, so a version that grew from another begins with it.
    const kept = await titles();
    expect(flushed.filter((title) => !kept.some((other) => other.startsWith(title)))).toEqual([]);
    expect([storage.length, ...tabs.map(({ autosave }) => autosave.status)]).toEqual([0, 'saved', 'saved']);
  });
  await fc.assert(property, { numRuns: 40 });
});

test('a run of changes is written once, by itself, and undo is a change too', async () => {
  const { storage, tab, titles } = browser();
  const { open, autosave, write, remember } = tab();
  for (const letter of 'abc') write(letter);
  vi.runAllTimers();
  expect([storage.writes, await titles()]).toEqual([1, ['abc']]);
  open.undo();
  vi.runAllTimers();
  expect(remember).toHaveBeenLastCalledWith(autosave.standingOf(), stored({ title: 'ab' }));
  await autosave.flush();
  expect([await titles(), storage.length]).toEqual([['ab'], 0]);
});

test('a study that was only looked at can be kept after another has taken its place', async () => {
  const { tab, titles } = browser();
  const { open, autosave } = tab();
  const first = copyOf({ title: 'first' });
  for (const copy of [first, copyOf({ title: 'second' })]) open.open(copy);
  await autosave.keep(autosave.find(first.identity.id));
  expect(await titles()).toEqual(['first']);
  expect(autosave.standingOf(first.identity).revision).toBeDefined();
});

test('a change that never reached the database is found in the journal, and takes its forerunner’s place', async () => {
  const { storage, recent, tab, titles } = browser();
  const { keep, autosave } = tab();
  await keep('a');
  const full = fillDatabases();
  for (const letter of 'bc') await keep(letter);
  expect([autosave.status, storage.length, await titles()]).toEqual(['saved', 1, ['abc']]);
  full.mockRestore();
  expect(await recent.drain()).toEqual([]);
  expect([storage.length, await titles()]).toEqual([0, ['abc']]);
});

test('where two tabs change one study both versions stay, and the later tab says so once', async () => {
  const { recent, tab, records, titles } = browser(1);
  await recent.drain();
  const tabs = [tab(), tab()];
  const forks = tabs.map(({ autosave }) => heard(autosave, 'forked'));
  for (const { open, autosave } of tabs) open.open(autosave.copyOf((await records())[0]));
  for (const who of [0, 1, 0, 1]) await tabs[who].keep('ab'[who]);
  expect(await titles()).toEqual(['0bb', '0aa']);
  expect(forks.map(({ length }) => length)).toEqual([0, 1]);
});

test('what a tab of the second release goes on writing is found, once', async () => {
  const { storage, recent, add, tab, titles } = browser();
  const first = add(stored({ title: 'old' }));
  const { keep } = tab();
  await keep('a');
  expect(storage.length).toBe(0);
  add(stored({ title: 'old, later' }), 'editor', first);
  expect(await titles()).toEqual(['old, later', 'a']);
  // The tab that drains it closes before it can tidy.
  await recent.drain();
  expect(await titles()).toEqual(['old, later', 'a']);
  await tab().keep('b');
  expect([await titles(), await inBin()]).toEqual([['b', 'old, later', 'a'], ['old']]);
});

test('a study that both releases go on with has one version for each', async () => {
  const { recent, add, tab, titles } = browser();
  const first = add(stored({ title: 'old' }));
  await recent.drain();
  const { open, autosave, keep } = tab();
  open.open(autosave.copyOf(first));
  const second = add(stored({ title: 'old 2' }), 'editor', first);
  await keep('!');
  add(stored({ title: 'old 3' }), 'editor', second);
  await autosave.flush();
  expect(await titles()).toEqual(['old 3', 'old!']);
});

test('two versions that the second release left both stay', async () => {
  const { add, tab, titles } = browser();
  const { id } = add(stored({ title: 'one' }));
  add(stored({ title: 'other' }), 'editor', { id });
  await tab().autosave.flush();
  expect(await titles()).toEqual(['other', 'one']);
});

test('a study saved to the library is marked so in Recent, but is not put there for it', async () => {
  const { tab, records } = browser();
  const { autosave, keep, open } = tab();
  open.open(copyOf({ title: 'Seen' }));
  Object.freeze(open.identity);
  await autosave.setOrigin({ id: 'entry', seen: '1' });
  expect(await records()).toEqual([]);
  await keep('!');
  await autosave.setOrigin({ id: 'entry', seen: '2' });
  expect(await records()).toMatchObject([{ origin: { seen: '2' } }]);
});

test('a study saved from Recent keeps its origin through later changes', async () => {
  const { tab, records } = browser();
  const { autosave, keep } = tab();
  const origin = { id: 'entry', seen: 'then' };
  await keep('a');
  await autosave.setOriginOf((await records())[0], origin);
  expect(await records()).toMatchObject([{ origin }]);
  await keep('b');
  expect(await records()).toMatchObject([{ origin }]);
});

test.each([
  ['untitled', '', 'editor'],
  ['dealt over it, under its title', 'Mine', 'sandbox']
])('a titled study outlasts 200 games %s, and the oldest game goes to the bin', async (_, title, page) => {
  const { add, tab, records } = browser();
  const mine = add(stored({ title: 'Mine' }), page);
  const [oldest] = Array.from({ length: MOST_RECENT }, () => add(stored({ ...GAME, title }), 'sandbox'));
  const { autosave } = tab();
  const notices = heard(autosave, 'crowded');
  await autosave.flush();
  const left = await records();
  expect([left.length, left.at(-1), notices]).toEqual([MOST_RECENT, mine, []]);
  expect(await bin.all()).toMatchObject([{ record: oldest }]);
});

test.each([
  ['a goal', { goal: { kind: 'chain', n: 2, compare: 'exactly' } }],
  ['marks', { marks: [{ kind: 'ring', ink: 'red', index: 0, step: 0 }] }],
  [
    'painting after a move',
    { tree: treeOfLine([GAME.tree[0].move, { kind: 'edit', cells: [{ index: 5, cell: 'R' }] }]) }
  ]
])('a game with %s is work, and outlasts plain games', (_, parts) => {
  const game = (more) => ({ page: 'sandbox', study: stored({ ...GAME, ...more }) });
  const plain = game();
  const records = [...Array(MOST_RECENT).fill(plain), game(parts)];
  expect(crowdedOut(records)).toEqual({ games: [plain], work: [] });
});

test('with no old game the oldest study moves to the bin with a word, but nothing unreadable does', async () => {
  const { storage, recent, add, tab, titles } = browser();
  storage.setItem('rensa-lab.recent.cut', '{"version":1,"id');
  storage.setItem('rensa-lab.recent.newer', '{"version":2}');
  add('s9-newer');
  for (let n = 0; n < MOST_RECENT - 1; n++) add(stored({ title: `${n}` }));
  add(stored(GAME), 'sandbox');
  const { autosave } = tab();
  const notices = heard(autosave, 'crowded');
  await autosave.flush();
  expect((await titles()).slice(-2)).toEqual(['1', undefined]);
  expect([await inBin(), notices.length]).toEqual([['0'], 1]);
  expect((await recent.list()).unreadable).toEqual(['{"version":1,"id', { version: 2 }]);
});

test('nothing leaves Recent while the bin refuses it', async () => {
  const { recent, titles } = browser(MOST_RECENT + 1);
  await recent.drain();
  fillDatabases();
  await expect(recent.tidy()).rejects.toThrow('full');
  expect(await titles()).toHaveLength(MOST_RECENT + 1);
});

test('a study too large for the journal is saving until the database has it, and costs no other its place', async () => {
  const { storage, recent, tab, titles } = browser(MOST_RECENT - 1);
  await recent.drain();
  storage.room = 0;
  const { autosave, keep } = tab();
  const writing = [keep('a'), keep('b')];
  expect(autosave.status).toBe('saving');
  await Promise.all(writing);
  const kept = await titles();
  expect([autosave.status, kept.length, kept[0], await inBin()]).toEqual(['saved', MOST_RECENT, 'ab', []]);
});

test('with storage full the work is unsaved until there is room, and is listed for a backup meanwhile', async () => {
  const { storage, tab, titles } = browser();
  const { open, autosave, own, keep } = tab();
  storage.room = 0;
  const full = fillDatabases();
  await keep('first');
  open.open(copyOf());
  await autosave.flush();
  expect(autosave.status).toBe('failed');
  await keep('second');
  expect([autosave.status, await titles()]).toEqual(['failed', []]);
  expect((await own.list()).records.map(titleOf)).toEqual(['second', 'first']);
  full.mockRestore();
  await autosave.flush();
  expect([autosave.status, await titles()]).toEqual(['saved', ['second', 'first']]);
});

test('a change that only the tab remembers is written after a reload', async () => {
  const { storage, tab, records, titles } = browser();
  const [before, after] = [tab(), tab()];
  await before.keep('a');
  storage.room = 0;
  const full = fillDatabases();
  await before.keep('b');
  full.mockRestore();
  const identity = after.autosave.identify(before.autosave.standingOf());
  after.autosave.resume({ ...before.open.copy, identity }, await records());
  await after.autosave.flush();
  expect([await titles(), after.open.canUndo]).toEqual([['ab'], false]);
});

test('blocked storage is a failure, not a crash', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const recent = new RecentStore(() => {
    throw new Error('SecurityError');
  });
  const open = opened();
  const autosave = new Autosave(open, { recent, newId, remember: vi.fn(), now: () => 0 });
  open.run(describe({ title: 'Mine' }));
  await autosave.flush();
  expect(autosave.status).toBe('failed');
  expect(await recent.list()).toMatchObject({ records: [{}], error: expect.any(Error) });
});

test.each([
  ['waits for its safety copy, and counts every press', true, false, 'a'],
  ['stops where there is no safety copy', false, false, 'abc'],
  ['gives way to a change made while it waited', true, true, 'abc!']
])('undo into an earlier study %s', async (_, safe, edits, title) => {
  const { open, write } = browser().tab();
  const shown = ({ study }) => study.chapters[0].title;
  for (const letter of 'abc') write(letter);
  open.open(copyOf());
  open.safeguard = vi.fn(async () => safe);
  for (let press = 0; press < 3; press++) open.undo();
  expect([shown(open.copy), shown(open.safeguard.mock.calls[0][0])]).toEqual(['abc', 'abc']);
  if (edits) write('!');
  await vi.advanceTimersByTimeAsync(0);
  expect(shown(open.copy)).toBe(title);
});

const DRAFT = 'rensa-lab.draft.sandbox';

test('the copies of a draft become one study in Recent', async () => {
  const { storage, recent, records } = browser();
  for (const area of [storage, new FakeStorage()]) {
    area.setItem(DRAFT, JSON.stringify(frozen.draft));
    expect(migrateDraft('sandbox', () => area, recent, 1).hash).toBe(frozen.draft.hash);
    await recent.drain();
    expect(area.length).toBe(0);
  }
  expect(await records()).toMatchObject([{ page: 'sandbox', study: frozen.draft.study }]);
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
