import { settings } from './storage/settings.svelte.ts';

let audio: AudioContext | undefined;

function tone(
  hertz: number,
  seconds: number,
  volume: number,
  type: OscillatorType = 'sine',
  delay: number = 0
): void {
  // Browsers refuse sound until the page has been used.
  if (!settings.sound || !globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false)
    return;
  audio ??= new AudioContext();
  // iOS interrupts sound for a call or another app, and may refuse to resume. The next tone then asks again.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  // The clock stands still meanwhile, so the tones would all sound at once afterwards.
  if (audio.state === 'interrupted') return;
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type, frequency: hertz });
  const gain = new GainNode(audio, { gain: volume });
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(gain).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** Each link is one note further up a major scale. */
function linkPitch(link: number): number {
  const semitones = 12 * Math.floor((link - 1) / 7) + [0, 2, 4, 5, 7, 9, 11][(link - 1) % 7];
  return 330 * 2 ** (semitones / 12);
}

export const sounds = {
  shift: (): void => tone(520, 0.03, 0.03, 'triangle'),
  turn: (): void => tone(720, 0.04, 0.03, 'triangle'),
  land: (): void => tone(170, 0.08, 0.12),
  link(link: number): void {
    tone(linkPitch(link), 0.22, 0.12, 'triangle');
    tone(linkPitch(link) * 1.5, 0.22, 0.07, 'sine', 0.07);
  },
  success: (): void =>
    [523, 659, 784].forEach((hertz, order) => tone(hertz, 0.2, 0.08, 'triangle', order * 0.09))
};

export type Sounds = typeof sounds;
