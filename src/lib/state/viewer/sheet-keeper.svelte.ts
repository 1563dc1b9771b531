import type { PlayerMove } from '$lib/training/scenarios/scenario.ts';
import { isDone, type Sheet } from './sheet.ts';

/** Writes down what a reader does at one task, and how long it takes them. */
export class SheetKeeper {
  sheet: Sheet;
  /** When the clock was last read, while it runs. */
  #since?: number;

  /** `now` is in seconds. */
  constructor(
    sheet: Sheet,
    private readonly onchange: (sheet: Sheet) => void,
    private readonly now: () => number
  ) {
    this.sheet = $state.raw(sheet);
  }

  get isDone(): boolean {
    return isDone(this.sheet);
  }

  /** The clock runs only while the task is in view. */
  setClock(runs: boolean): void {
    if (this.#since !== undefined) this.#write({});
    this.#since = runs ? this.now() : undefined;
  }

  hold(moves: readonly PlayerMove[], stage: Sheet['stage']): void {
    this.#write({ moves, stage });
  }

  /** A hint after the same moves is the same hint, and counts once in a try. */
  countHint(moves: readonly PlayerMove[]): void {
    const { hints, hinted = [] } = this.sheet;
    const line = moves.map(({ placement }) => placement.column + placement.direction).join();
    if (!hinted.includes(line)) this.#write({ hints: hints + 1, hinted: [...hinted, line] });
  }

  endTry(outcome: 'solved' | 'missed' | 'gaveUp', moves: readonly PlayerMove[]): void {
    if (this.isDone) return;
    this.#write({});
    const { tries, seconds, hints } = this.sheet;
    const ended = { outcome, moves, seconds: Math.round(seconds), hints };
    this.#write({ tries: [...tries, ended], seconds: 0, hints: 0, hinted: [] });
  }

  #write(changes: Partial<Sheet>): void {
    const now = this.now();
    const seconds = this.sheet.seconds + now - (this.#since ?? now);
    if (this.#since !== undefined) this.#since = now;
    this.sheet = { ...this.sheet, seconds, ...changes };
    this.onchange(this.sheet);
  }
}
