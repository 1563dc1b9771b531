import { keyOfValue } from '../../study/same-value.ts';
import * as v from 'valibot';
import { MilestoneSchema, type Build, type Milestone, type RungRecord } from './milestones.ts';
import { AttemptSchema, PROGRESS_VERSION, withPuzzleId, type Attempt, type Progress } from './progress.ts';

const oldestFirst = (a: { at: number }, b: { at: number }): number => a.at - b.at;

/** The union of the records that it is given, in any order. Adding one costs the same however many there are. */
export class ProgressLog {
  /** By chain length. The latest record counts, but a rung once passed stays passed. */
  rungs: Partial<Record<number, RungRecord>> = {};
  /** The best result of the placement test, if it was taken. */
  placed: number | undefined;
  lessonsDone: readonly string[] = [];

  readonly #records = new Map<string, unknown>();
  readonly #attempts: Attempt[] = [];
  readonly #builds: Build[] = [];
  readonly #rungTimes = new Map<number, number>();
  readonly #dismissals = new Map<string, number>();

  /** Returns the records that were new. Those that cannot be read are carried along, never dropped. */
  add(records: readonly unknown[]): unknown[] {
    return records.map(withPuzzleId).filter((record) => {
      const text = JSON.stringify(record);
      if (this.#records.has(text)) return false;
      this.#records.set(text, record);
      if (v.is(AttemptSchema, record)) this.#addAttempt(record);
      else if (v.is(MilestoneSchema, record)) this.#addMilestone(record);
      return true;
    });
  }

  /** The records that it does not hold in any order of their keys. This is slower than `add`, and meant for files. */
  lacking(records: readonly unknown[]): unknown[] {
    const held = new Set([...this.#records.values()].map(keyOfValue));
    return records.filter((record) => !held.has(keyOfValue(withPuzzleId(record))));
  }

  get stored(): Progress {
    return { version: PROGRESS_VERSION, attempts: [...this.#records.values()] };
  }

  get attempts(): Attempt[] {
    return this.#attempts.toSorted(oldestFirst);
  }

  /** The attempts that Replay and the schedule go by: those made since their item was last dismissed. */
  get remembered(): Attempt[] {
    return this.attempts.filter(({ kind, item, at }) => at > (this.#dismissals.get(`${kind} ${item}`) ?? -1));
  }

  get builds(): Build[] {
    return this.#builds.toSorted(oldestFirst);
  }

  #addAttempt(attempt: Attempt): void {
    this.#attempts.push(attempt);
    if (attempt.kind === 'lesson' && attempt.ok)
      this.lessonsDone = [...new Set(this.lessonsDone).add(attempt.item)];
  }

  #addMilestone(record: Milestone): void {
    if (record.kind === 'build') this.#builds.push(record);
    else if (record.kind === 'placed') this.placed = Math.max(record.length, this.placed ?? 0);
    else if (record.kind === 'dismissed') raise(this.#dismissals, `${record.of} ${record.item}`, record.at);
    else {
      const before = this.rungs[record.length] ?? record;
      const { stage, wins, losses } = raise(this.#rungTimes, record.length, record.at) ? record : before;
      const passed = record.passed || before.passed;
      this.rungs = { ...this.rungs, [record.length]: { stage, wins, losses, passed } };
    }
  }
}

/** Keeps the later of two times, and tells whether that is `at`. */
function raise<Key>(times: Map<Key, number>, key: Key, at: number): boolean {
  times.set(key, Math.max(at, times.get(key) ?? at));
  return times.get(key) === at;
}
