import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { restoreStudy } from '../../src/lib/formats/own/stored.ts';
import { RecentStore } from '../../src/lib/platform/storage/recent.ts';
import { CurrentMatch } from '../../src/lib/state/match/current-match.svelte.ts';
import { Autosave } from '../../src/lib/state/study/autosave.svelte.ts';
import { FakeStorage, fakeServices, newId, opened } from './services.ts';

const wording = {
  names: ({ settings }) => ['You', settings.opponent],
  against: (name, other) => `${name} against ${other}`,
  round: (number) => `Round ${number}`
};

/** A new browser, in which `tab` opens a tab with a stored match. Two friends play, unless the settings say otherwise. */
export function versusBrowser(settings = {}) {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const storage = new FakeStorage();
  const recent = new RecentStore(() => storage);
  let time = 0;
  function tab(stored?) {
    const open = opened({ title: 'Mine' });
    const autosave = new Autosave(open, { recent, newId, remember() {}, now: () => ++time });
    const own = { autosave, wording, newMatchId: newId };
    const services = { ...fakeServices({ opponent: 'friend', ...settings }), ...own };
    const current = new CurrentMatch(stored && JSON.parse(JSON.stringify(stored)), services);
    return { open, autosave, services, current, live: current.live };
  }
  const studies = async () =>
    (await recent.list()).records.map(({ study }) => restoreStudy(study).value.study);
  return { tab, recent, studies };
}
