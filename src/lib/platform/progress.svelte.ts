import { attemptsIn, isProgress, mergeProgress, type Attempt, type Progress } from '../training/progress.ts';
import { readStored, watchStored, writeStored } from './storage.svelte.ts';

class ProgressLog {
  stored: Progress = $state.raw(mergeProgress(readStored('progress')));
  readonly attempts: Attempt[] = $derived(attemptsIn(this.stored));

  constructor() {
    watchStored('progress', () => (this.stored = mergeProgress(readStored('progress'))));
  }

  /** Reads storage again first, so that another tab's attempts are kept. */
  merge(other: unknown): void {
    const present = readStored('progress');
    if (present !== undefined && !isProgress(present)) writeStored('progress.unreadable', present);
    this.stored = mergeProgress(present, this.stored, other);
    writeStored('progress', this.stored);
  }

  record(attempt: Omit<Attempt, 'at'>): void {
    this.merge({ version: 1, attempts: [{ ...attempt, at: Date.now() }] });
  }
}

export const progress = new ProgressLog();

/** Returns a function that tells the seconds since this call, to a tenth. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round((performance.now() - start) / 100) / 10;
}
