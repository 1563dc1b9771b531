import {
  buildsIn,
  placedIn,
  rememberedIn,
  rungsIn,
  type Build,
  type RungRecord
} from '$lib/training/progress/milestones.ts';
import {
  PROGRESS_VERSION,
  attemptsIn,
  isProgress,
  mergeProgress,
  type Attempt,
  type Progress
} from '$lib/training/progress/progress.ts';
import {
  isNewer,
  readStored,
  watchStored,
  writeStored,
  type MergeOutcome,
  type StoredFormat
} from './web-storage.svelte.ts';

const FORMAT: StoredFormat = { version: PROGRESS_VERSION, isReadable: isProgress };

/** A tab that knows only version 1 moves a later log to `progress.unreadable` and starts its own, so both are read. */
const storedCopies = (): unknown[] => [
  readStored('progress.unreadable'),
  readStored('progress', 'localStorage', FORMAT)
];

class ProgressLog {
  stored: Progress = $state.raw(mergeProgress(...storedCopies()));
  readonly attempts: Attempt[] = $derived(attemptsIn(this.stored));
  readonly remembered: Attempt[] = $derived(rememberedIn(this.stored));
  /** By chain length. A rung that was never played has no entry. */
  readonly rungs: Partial<Record<number, RungRecord>> = $derived(rungsIn(this.stored));
  readonly builds: Build[] = $derived(buildsIn(this.stored));
  /** The best result of the placement test, if it was taken. */
  readonly placed: number | undefined = $derived(placedIn(this.stored));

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
    this.#append(attempt);
  }

  /** The same as `record`: every attempt at a puzzle, position, opening or drill feeds the schedule. */
  remember({ kind, item }: Pick<Attempt, 'kind' | 'item'>, missed: boolean, seconds = 0): void {
    this.record({ kind, item, ok: !missed, seconds });
  }

  /** Takes an item out of Replay and the schedule, until it is missed again. */
  dismiss({ kind, item }: Pick<Attempt, 'kind' | 'item'>): void {
    this.#append({ kind: 'dismissed', of: kind, item });
  }

  setRung(length: number, { stage, wins, losses, passed }: RungRecord): void {
    this.#append({ kind: 'rung', length, stage, wins, losses, passed });
  }

  recordBuild({ links, splits, moves, aided }: Omit<Build, 'at'>): void {
    this.#append({ kind: 'build', links, splits, moves, aided });
  }

  place(length: number): void {
    this.#append({ kind: 'placed', length });
  }

  #append(record: object): void {
    this.merge({ version: PROGRESS_VERSION, attempts: [{ ...record, at: Date.now() }] });
  }
}

export const progress = new ProgressLog();

/** The number of the local calendar day. */
export const dayOf = (time: number): number =>
  Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / 86_400_000);

/** Returns a function that tells the seconds since this call, to a tenth. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round((performance.now() - start) / 100) / 10;
}
