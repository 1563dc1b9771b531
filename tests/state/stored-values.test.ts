import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { gridOf } from '../../src/lib/engine/grid.ts';
import { DEFAULT_RULES } from '../../src/lib/engine/rules.ts';
import { NAMED_SIZES, withSize } from '../../src/lib/engine/size.ts';
import { mainChain } from '../../src/lib/reading/main-chain.ts';
import { EXAMPLES } from '../../src/lib/study/examples.ts';
import memory from '../frozen/editor-memory-1.json';
import batch from '../frozen/progress-batch-2.json';
import second from '../frozen/progress-2.json';
import sizedPin from '../frozen/sized-pin-1.json';
import first from '../frozen/version-1.json';
import { logOf } from '../support/progress.ts';

const webStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    }
  });
const stored = (name) => JSON.parse(localStorage[`rensa-lab.${name}`]);
const full = () => {
  throw new DOMException('full', 'QuotaExceededError');
};
let listeners, persist;

/** As another tab does it. */
function store(name, value) {
  localStorage.setItem(`rensa-lab.${name}`, JSON.stringify(value));
  for (const listener of listeners) listener({ key: `rensa-lab.${name}` });
}

async function newTab() {
  vi.resetModules();
  const tab = {
    ...(await import('../../src/lib/platform/storage/progress.svelte.ts')),
    ...(await import('../../src/lib/platform/storage/settings.svelte.ts')),
    ...(await import('../../src/lib/platform/storage/editor-memory.ts')),
    ...(await import('../../src/lib/platform/storage/web-storage.svelte.ts'))
  };
  await tab.progress.loaded;
  return tab;
}

beforeEach(() => {
  vi.useRealTimers();
  listeners = [];
  persist = vi.fn(async () => true);
  const channels = [];
  const globals = {
    window: globalThis,
    localStorage: webStorage(),
    sessionStorage: webStorage(),
    indexedDB: new IDBFactory(),
    navigator: { storage: { persist } },
    addEventListener: (type, listener) => type === 'storage' && listeners.push(listener),
    BroadcastChannel: class {
      constructor(name) {
        channels.push(Object.assign(this, { name }));
      }
      postMessage(data) {
        for (const other of channels)
          if (other !== this && other.name === this.name) other.onmessage?.({ data });
      }
      close() {}
    }
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('progress', () => {
  const solved = (item) => ({ kind: 'lesson', item, ok: true, seconds: 1 });
  const batches = async () => (await openDB('rensa-lab-progress')).getAll('batches');
  const written = () => vi.waitFor(() => expect(Object.keys(localStorage)).toEqual([]));

  test('of both releases moves to the database once, and stays where their tabs read it', async () => {
    store('progress', first.progress);
    store('progress.unreadable', second);
    await newTab();
    await newTab();
    expect(await batches()).toHaveLength(1);
    expect(stored('progress')).toEqual(first.progress);

    vi.stubGlobal('localStorage', webStorage());
    expect((await newTab()).progress.stored).toEqual(logOf(second, first.progress).stored);
  });

  test('takes what an open tab of release 2 goes on writing', async () => {
    store('progress', second);
    const { progress } = await newTab();
    store('progress', { version: 2, attempts: [...second.attempts, { ...solved('gtr'), at: 5 }] });
    expect(progress.lessonsDone).toEqual(['gtr']);
    await vi.waitFor(async () =>
      expect((await batches()).at(-1).attempts).toEqual([{ ...solved('gtr'), at: 5 }])
    );
  });

  test('writes only the new record, tells other tabs, and asks to persist', async () => {
    const [one, other] = [await newTab(), await newTab()];
    expect(persist).not.toHaveBeenCalled();
    for (const item of ['b', 'a']) one.progress.record(solved(item));
    expect(one.progress.attempts).toHaveLength(2);
    await written();
    expect((await batches()).map(({ attempts }) => attempts)).toMatchObject([[solved('b')], [solved('a')]]);
    expect(other.progress.attempts).toEqual(one.progress.attempts);
    expect(persist).toHaveBeenCalledOnce();
  });

  test('takes over what a closed tab left waiting', async () => {
    store(`progress.pending.${batch.id}`, batch);
    const { progress } = await newTab();
    expect(progress.attempts).toEqual(batch.attempts);
    expect(await batches()).toEqual([batch]);
    await written();
  });

  test('says when a write fails, and tries it again with the next', async () => {
    const { progress, storageHealth } = await newTab();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(full);
    expect(await progress.merge(second)).toBe('failed');
    expect(await progress.merge(second)).toBe('failed');
    expect(storageHealth.failing).toBe(true);
    put.mockRestore();
    progress.record(solved('gtr'));
    await written();
    expect((await newTab()).progress.stored.attempts).toHaveLength(second.attempts.length + 1);
  });

  test('and a setting are said to be refused each time, not only the first', async () => {
    const { progress, changeSettings, storageHealth } = await newTab();
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(full);
    vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(full);
    const changes = [(item) => progress.record(solved(item)), (theme) => changeSettings({ theme })];
    for (const change of changes)
      for (const value of ['dark', 'light']) {
        const before = storageHealth.lastRefusal;
        change(value);
        await vi.waitFor(() => expect(storageHealth.lastRefusal).toBeGreaterThan(before));
      }
  });

  test('joins many batches into one, and leaves a newer one alone', async () => {
    await newTab();
    const attempts = Array.from({ length: 501 }, (_, at) => ({ ...solved('gtr'), at }));
    const newer = { id: 'newer', version: 99 };
    const { store, done } = (await openDB('rensa-lab-progress')).transaction('batches', 'readwrite');
    for (const record of attempts) void store.put({ id: `${record.at}`, version: 2, attempts: [record] });
    await Promise.all([store.put(newer), done]);
    await newTab();
    expect(await batches()).toMatchObject([{ version: 2 }, newer]);
    expect((await newTab()).progress.attempts).toEqual(attempts);
  });

  test('needs no room in local storage', async () => {
    const { progress, storageHealth } = await newTab();
    vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(full);
    progress.record(solved('gtr'));
    await vi.waitFor(async () => expect(await batches()).toHaveLength(1));
    expect(storageHealth.failing).toBe(false);
  });

  test('leaves a newer database alone, and tells a backup that it has only half a log', async () => {
    (await openDB('rensa-lab-progress', 2)).close();
    store('progress', second);
    const { progress, storageHealth } = await newTab();
    expect(storageHealth.newer).toBe(true);
    expect(progress.placed).toBe(4);
    await expect(progress.load()).rejects.toMatchObject({ name: 'VersionError' });
  });
});

describe('settings', () => {
  const unknown = {
    later: { deep: [1] },
    bindings: {
      taunt: { keys: ['KeyT', ''], pad: 9 },
      left: { keys: ['KeyQ', '', 'third'], pad: 14, touch: 2 }
    }
  };

  test('keep unknown members at any depth, through a change, a reset and a backup', async () => {
    const { settings: defaults } = await newTab();
    const bindings = JSON.parse(JSON.stringify(defaults.bindings));
    store('settings', { version: 1, ...unknown, pads: { Stick: { left: 'b1' } } });
    const { changeSettings, settings } = await newTab();
    changeSettings({ theme: 'dark' });
    expect(stored('settings')).toMatchObject({ ...unknown, theme: 'dark' });
    changeSettings({ bindings, pads: {} });
    const { left, taunt } = stored('settings').bindings;
    expect([left, taunt]).toEqual([
      { ...bindings.left, keys: [...bindings.left.keys, 'third'], touch: 2 },
      unknown.bindings.taunt
    ]);
    expect(stored('settings').pads).toEqual({});
    expect(Object.keys(localStorage)).toEqual(['rensa-lab.settings', 'rensa-lab.settings.copy']);

    const backup = JSON.parse(JSON.stringify(settings));
    vi.stubGlobal('localStorage', webStorage());
    expect((await newTab()).mergeSettings(backup)).toBe('kept');
    expect(stored('settings')).toEqual(backup);
  });

  test('get back what a tab of release 2 drops, and take what it changes', async () => {
    store('settings', { version: 1, ...unknown, pads: { Stick: { left: 'b1' } } });
    (await newTab()).changeSettings({ theme: 'dark' });
    store('settings', { ...first.settings, theme: 'light', pads: {} });
    const { settings } = await newTab();
    expect(settings).toMatchObject({
      theme: 'light',
      later: unknown.later,
      bindings: { left: { touch: 2 } }
    });
    expect(settings.pads).toEqual({});
  });
});

describe('the pin', () => {
  test('comes back whole, with what was carried into its chain, until it is taken out', async () => {
    const field = EXAMPLES.gtr;
    for (const carried of [0, 69]) {
      const pin = { ...mainChain(field, { ...DEFAULT_RULES, carried }), field, rules: DEFAULT_RULES };
      (await newTab()).savePin(pin);
      expect((await newTab()).loadPin()).toEqual(pin);
    }
    (await newTab()).savePin(undefined);
    expect((await newTab()).loadPin()).toBeUndefined();
  });

  test('keeps its size, and is dropped if its field is of another', async () => {
    const rules = withSize(DEFAULT_RULES, NAMED_SIZES.mini);
    const field = gridOf(rules).fieldFromRows(['.........R', '.........R', '.........R']);
    const pin = { ...mainChain(field, rules), field, rules };
    expect(pin.trigger.column).toBeGreaterThan(6);
    (await newTab()).savePin(pin);
    expect((await newTab()).loadPin()).toEqual(pin);
    (await newTab()).savePin({ ...pin, field: EXAMPLES.gtr });
    expect((await newTab()).loadPin()).toBeUndefined();
  });

  test('of another size opens from version 1', async () => {
    const { loadPin, savePin } = await newTab();
    sessionStorage.setItem('rensa-lab.pin', JSON.stringify(sizedPin));
    const pin = loadPin();
    expect([pin.rules.size, pin.chain.score]).toEqual([{ columns: 3, rows: 6, hidden: 2 }, 30]);
    sessionStorage.removeItem('rensa-lab.pin');
    savePin(pin);
    expect(JSON.parse(sessionStorage.getItem('rensa-lab.pin'))).toEqual(sizedPin);
  });

  test('and a rule set open from version 1', async () => {
    for (const [key, value] of Object.entries(memory)) sessionStorage.setItem(key, JSON.stringify(value));
    const { loadPin, loadRuleSet } = await newTab();
    expect(loadPin().chain).toMatchObject({ score: 40, ojama: 1 });
    expect(loadRuleSet('study0', 'custom')).toMatchObject({ rate: 33, scoring: { chain: [1, 2] } });
  });
});
