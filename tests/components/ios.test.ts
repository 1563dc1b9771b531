import { expect, test, vi } from 'vitest';
import { chooseFile } from '../../src/lib/platform/files.ts';
import { sounds } from '../../src/lib/platform/sound.ts';
import { settings } from '../../src/lib/platform/storage/settings.svelte.ts';

test('a file input is in the page while its picker is open, and one that was cancelled is replaced', () => {
  const clicked = [];
  document.addEventListener('click', ({ target }) => clicked.push(target), { once: true });
  const [cancelled, chosen] = [vi.fn(), vi.fn()];
  chooseFile(cancelled);
  expect(clicked).toEqual([document.querySelector('input[type=file]')]);

  chooseFile(chosen, 'image/*');
  const [input, ...others] = document.querySelectorAll('input[type=file]');
  expect(others).toEqual([]);
  expect(input).not.toBeVisible();
  const file = new File([], 'field.png');
  Object.defineProperty(input, 'files', { value: [file] }).dispatchEvent(new Event('change'));
  expect(chosen).toHaveBeenCalledExactlyOnceWith(file);
  expect(cancelled).not.toHaveBeenCalled();
});

test('sound resumes after an interruption, and saves up no tones during it', () => {
  const audio = {
    state: 'running',
    currentTime: 0,
    resume: vi.fn(() => Promise.reject(new Error('In a call')))
  };
  const start = vi.fn();
  class AudioNode {
    gain = { setValueAtTime: () => ({ exponentialRampToValueAtTime() {} }) };
    connect = (next) => next;
    start = start;
    stop() {}
  }
  vi.stubGlobal('AudioContext', function () {
    return audio;
  });
  vi.stubGlobal('OscillatorNode', AudioNode);
  vi.stubGlobal('GainNode', AudioNode);
  expect(settings.sound).toBe(true);

  const heard = ['running', 'suspended', 'interrupted', 'running'].map((state) => {
    audio.state = state;
    vi.clearAllMocks();
    sounds.land();
    return [state, audio.resume.mock.calls.length, start.mock.calls.length];
  });
  expect(heard).toEqual([
    ['running', 0, 1],
    ['suspended', 1, 1],
    ['interrupted', 1, 0],
    ['running', 0, 1]
  ]);
});
