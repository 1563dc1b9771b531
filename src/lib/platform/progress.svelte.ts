import {
  PROGRESS_VERSION,
  attemptsIn,
  isProgress,
  mergeProgress,
  type Attempt,
  type Progress
} from '../training/progress.ts';
import {
  isNewer,
  readStored,
  watchStored,
  writeStored,
  type MergeOutcome,
  type StoredFormat
} from './storage.svelte.ts';

const FORMAT: StoredFormat = { version: PROGRESS_VERSION, isReadable: isProgress };

/** A tab that knows only version 1 moves a later log to `progress.unreadable` and starts its own, so both are read. */
const storedCopies = (): unknown[] => [
  readStored('progress.unreadable'),
  readStored('progress', 'localStorage', FORMAT)
];

class ProgressLog {
  stored: Progress = $state.raw(mergeProgress(...storedCopies()));
  readonly attempts: Attempt[] = $derived(attemptsIn(this.stored));

  constructor() {
    watchStored('progress', () => (this.stored = mergeProgress(this.stored, ...storedCopies())));
  }

  /** Reads storage again first, so that another tab's attempts are kept. */
  merge(other: unknown): MergeOutcome {
    if (other === undefined) return 'kept';
    if (!isProgress(other)) return isNewer(other, FORMAT) ? 'newer' : 'damaged';
    this.stored = mergeProgress(this.stored, ...storedCopies(), other);
    return writeStored('progress', this.stored, 'localStorage', FORMAT) ? 'kept' : 'failed';
  }

  record(attempt: Omit<Attempt, 'at'>): void {
    this.merge({ version: PROGRESS_VERSION, attempts: [{ ...attempt, at: Date.now() }] });
  }
}

export const progress = new ProgressLog();

/** Returns a function that tells the seconds since this call, to a tenth. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round((performance.now() - start) / 100) / 10;
}
