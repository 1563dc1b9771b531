import { viewedStudy } from './flat.ts';
import { flushSync } from 'svelte';
import { vi } from 'vitest';
import { parseSettings } from '../../src/lib/platform/storage/settings-schema.ts';
import { OpenStudy } from '../../src/lib/state/study/open-study.svelte.ts';
import { reactive } from './runes.svelte.ts';

let ids = 0;
export const newId = () => `id${++ids}`;
export const copyOf = (parts) => ({ identity: { id: newId() }, ...viewedStudy(parts) });
export const opened = (parts) => new OpenStudy(copyOf(parts));

/** The details of every such event from now on. */
export function heard(source, name) {
  const details = [];
  source.on({ [name]: (detail) => details.push(detail) });
  return details;
}

/** `asked` holds each search, for the test to answer. `frames` runs the frame loop, and `hide` hides the tab. */
export function fakeServices(chosen = {}) {
  const settings = reactive(parseSettings(chosen));
  const loops = new Set();
  const asked = [];
  let seed = 0;
  const settling = (settle) => async (outcome) => {
    settle(outcome);
    await vi.advanceTimersByTimeAsync(0);
    flushSync();
  };
  return {
    settings,
    changeSettings: (changes) => Object.assign(settings, changes),
    sounds: { land: vi.fn(), shift: vi.fn(), turn: vi.fn(), link: vi.fn(), success: vi.fn() },
    newId,
    randomSeed: () => ++seed,
    asked,
    search: (name, question, options) =>
      new Promise((resolve, reject) =>
        asked.push({ name, question, ...options, answer: settling(resolve), fail: settling(reject) })
      ),
    runFrames(frame, onhidden) {
      const loop = { frame, onhidden };
      loops.add(loop);
      return () => loops.delete(loop);
    },
    frames(count) {
      for (let done = 0; done < count; done++) for (const { frame } of [...loops]) frame();
    },
    hide: () => loops.forEach(({ onhidden }) => onhidden())
  };
}

/** Storage with room for `room` items. */
export class FakeStorage {
  items = new Map();
  room = Infinity;
  writes = 0;

  constructor() {
    return new Proxy(this, {
      ownKeys: () => [...this.items.keys()],
      getOwnPropertyDescriptor: (own, key) =>
        this.items.has(key)
          ? { enumerable: true, configurable: true }
          : Reflect.getOwnPropertyDescriptor(own, key)
    });
  }

  get length() {
    return this.items.size;
  }

  getItem = (key) => this.items.get(key) ?? null;

  setItem(key, text) {
    if (!this.items.has(key) && this.length >= this.room) throw new Error('QuotaExceededError');
    this.writes++;
    this.items.set(key, text);
  }

  removeItem(key) {
    this.writes++;
    this.items.delete(key);
  }
}

/** An address bar over a history of entries. The player moves with `visit` and `at`. */
export class FakeHistory {
  entries = [];
  at = -1;
  here = true;
  refusing = false;
  writes = 0;

  constructor(hash = '') {
    this.visit(hash);
  }

  isHere = () => this.here;
  hash = () => this.entries[this.at].hash;
  studyId = () => this.entries[this.at].studyId;

  visit(hash) {
    this.entries.splice(++this.at, Infinity, { hash });
  }

  write(hash, studyId, isNewEntry) {
    if (this.refusing) return false;
    if (isNewEntry) this.visit(hash);
    this.entries[this.at] = { hash, studyId };
    this.writes++;
    return true;
  }
}
