import { FRAMES_PER_SECOND } from './scenes.ts';

/** After a stall the game slows down rather than leaps. */
const MOST_FRAMES_AT_ONCE = 6;

/** Turns a display's timestamps, at any rate, into whole game frames. */
export class FrameClock {
  #last?: number;
  /** Starting half-way keeps a 60 Hz display's jitter from giving 0 frames and then 2. */
  #owed = 0.5;

  framesUntil(milliseconds: number): number {
    this.#owed += ((milliseconds - (this.#last ?? milliseconds)) * FRAMES_PER_SECOND) / 1000;
    this.#last = milliseconds;
    const frames = Math.floor(this.#owed);
    this.#owed -= frames;
    return Math.min(frames, MOST_FRAMES_AT_ONCE);
  }
}
