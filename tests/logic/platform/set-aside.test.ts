import { afterEach, expect, test, vi } from 'vitest';
import { setAsideValues } from '../../../src/lib/platform/storage/library/shelves.ts';
import frozen from '../../frozen/version-1.json';

afterEach(() => vi.unstubAllGlobals());

function backedUpOf(values) {
  const texts = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`rensa-lab.${name}`, JSON.stringify(value)])
  );
  vi.stubGlobal('localStorage', { ...texts, getItem: (key) => texts[key] });
  return setAsideValues();
}

test('a backup takes progress and settings that are newer or damaged', () => {
  const newer = {
    progress: { ...frozen.progress, version: 99 },
    settings: { ...frozen.settings, version: 99 }
  };
  expect(backedUpOf(newer)).toEqual(Object.values(newer));
  expect(backedUpOf({ progress: 'cut', 'settings.unreadable.1': 'short' })).toEqual(['cut', 'short']);
});

test('readable ones are not set aside', () =>
  expect(backedUpOf({ progress: frozen.progress, settings: frozen.settings })).toEqual([]));
