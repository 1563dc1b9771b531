import { FrameClock } from '../game/frame-clock.ts';
import { isDialogOpen } from './input/hotkeys.ts';

/** Calls `frame` 60 times a second, whatever the display's rate. A hidden tab or a dialog calls `onhidden`. Returns a stop. */
export function runFrames(frame: () => void, onhidden: () => void): () => void {
  const clock = new FrameClock();
  const stop = new AbortController();
  const draw = (time: number): void => {
    if (isDialogOpen()) return onhidden();
    for (let due = clock.framesUntil(time); due > 0 && !stop.signal.aborted; due--) frame();
    if (!stop.signal.aborted) requestAnimationFrame(draw);
  };
  requestAnimationFrame(draw);
  document.addEventListener('visibilitychange', () => document.hidden && onhidden(), { signal: stop.signal });
  return () => stop.abort();
}
