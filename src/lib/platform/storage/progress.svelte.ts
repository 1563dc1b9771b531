import type { Build, RungRecord } from '$lib/training/progress/milestones.ts';
import { ProgressLog } from '$lib/training/progress/progress-log.ts';
import { isProgress, type Attempt, type Progress } from '$lib/training/progress/progress.ts';
import { PROGRESS_FORMAT, ProgressStore } from './progress-store.ts';
import { isNewer, type MergeOutcome } from './web-storage.svelte.ts';

class PlayerProgress {
  readonly #log = new ProgressLog();
  /** The log grows in place, so a new wrapper announces each change. */
  #current = $state.raw({ log: this.#log });
  readonly #store = new ProgressStore((records) => {
    const added = this.#log.add(records);
    if (added.length) this.#current = { log: this.#log };
    return added;
  });

  /** Until this settles, the members below lack what is stored. It never rejects. */
  readonly loaded: Promise<unknown> = this.load().catch(() => {});
  readonly attempts: Attempt[] = $derived(this.#current.log.attempts);
  readonly remembered: Attempt[] = $derived(this.#current.log.remembered);
  readonly builds: Build[] = $derived(this.#current.log.builds);
  readonly rungs: ProgressLog['rungs'] = $derived(this.#current.log.rungs);
  readonly placed: number | undefined = $derived(this.#current.log.placed);
  readonly lessonsDone: readonly string[] = $derived(this.#current.log.lessonsDone);

  get stored(): Progress {
    return this.#current.log.stored;
  }

  /** Reads storage again, and rejects if the database cannot be read. */
  load(): Promise<void> {
    return this.#store.load();
  }

  async merge(other: unknown): Promise<MergeOutcome> {
    if (other === undefined) return 'kept';
    if (!isProgress(other)) return isNewer(other, PROGRESS_FORMAT) ? 'newer' : 'damaged';
    await this.loaded;
    return (await this.#store.add(other.attempts)) ? 'kept' : 'failed';
  }

  record(attempt: Omit<Attempt, 'at'>): void {
    this.#append(attempt);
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
    this.#store.append({ ...record, at: Date.now() });
  }
}

export const progress = new PlayerProgress();

/** The number of the local calendar day. */
export const dayOf = (time: number): number =>
  Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / 86_400_000);

/** Returns a function that tells the seconds since this call, to a tenth. */
export function stopwatch(): () => number {
  const start = performance.now();
  return () => Math.round((performance.now() - start) / 100) / 10;
}
