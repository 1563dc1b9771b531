import { BUTTONS, type Button, type Handling, type Input } from '$lib/game/input.ts';
import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import type { Action } from './bindings.ts';

const REPEATING: readonly Action[] = ['left', 'right', 'undo', 'redo'];
/** Undo and redo repeat slowly enough to stop at a move. */
const HISTORY_REPEAT = { repeatDelay: 24, repeatEvery: 5 };
const STALL_MILLISECONDS = 20;

/** The source of a drop that a swipe began, and that goes on once the finger has left. */
export const SWIPE = 'swipe';

/**
 * One player's actions, whatever they come from. Thinking mode hears each press at once; real time samples what is
 * held, once a frame.
 */
export class Controller {
  /** The column that a mouse or finger points at. */
  column?: number;
  /** The mouse was used after the keys, the pad and the buttons, so a new pair goes to it. */
  mouseLeads = false;
  readonly #holders = new Map<string, Action>();
  readonly #unsampled = new Map<Action, number>();
  #sampled: Input = {};
  #repeat?: { source: string; timer: ReturnType<typeof setTimeout> };

  constructor(
    private readonly handling: Handling,
    private readonly onpress: (action: Action) => void
  ) {}

  press(action: Action, source: string): void {
    if (this.#holders.get(source) === action) return;
    this.#holders.set(source, action);
    this.#unsampled.set(action, Math.min(2, (this.#unsampled.get(action) ?? 0) + 1));
    if (source !== 'pointer' && source !== 'tap') this.mouseLeads = false;
    if (action === 'left' || action === 'right') this.column = undefined;
    if (REPEATING.includes(action)) {
      const { repeatDelay, repeatEvery } =
        action === 'undo' || action === 'redo' ? HISTORY_REPEAT : this.handling;
      this.#repeatAfter(repeatDelay, repeatEvery, action, source);
    }
    this.onpress(action);
  }

  release(source: string): void {
    this.#holders.delete(source);
    if (this.#repeat?.source === source) clearTimeout(this.#repeat.timer);
  }

  tap(action: Action): void {
    this.press(action, 'tap');
    this.release('tap');
  }

  releaseAll(): void {
    for (const source of [...this.#holders.keys()]) this.release(source);
    this.forgetTaps();
    this.column = undefined;
  }

  /** Drops the presses that no frame has seen, and keeps what a hand still holds. */
  forgetTaps(): void {
    this.release(SWIPE);
    this.#unsampled.clear();
  }

  /** A press shorter than a frame still gets one, and two quick presses get a gap between them. */
  sample(): Input {
    const held = new Set(this.#holders.values());
    const isDown = (button: Button): boolean => {
      const waiting = this.#unsampled.get(button) ?? 0;
      if (!waiting) return held.has(button);
      if (this.#sampled[button]) return false;
      this.#unsampled.set(button, waiting - 1);
      return true;
    };
    this.#sampled = {
      ...Object.fromEntries(BUTTONS.map((button) => [button, isDown(button)])),
      column: this.column
    };
    return this.#sampled;
  }

  #repeatAfter(frames: number, every: number, action: Action, source: string): void {
    clearTimeout(this.#repeat?.timer);
    const wait = (frames * 1000) / FRAMES_PER_SECOND;
    const due = Date.now() + wait;
    const again = (): void => {
      this.#repeatAfter(every, every, action, source);
      // After a stall, the key may have been let go long ago, with its event still to come.
      if (frames === every || Date.now() - due < STALL_MILLISECONDS) this.onpress(action);
    };
    this.#repeat = { source, timer: setTimeout(again, wait) };
  }
}
