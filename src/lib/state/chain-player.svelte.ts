import type { Chain, Link } from '$lib/engine/chain.ts';
import type { Field } from '$lib/engine/field.ts';
import { sceneMilliseconds, stepScenes, type Scene } from '$lib/game/scenes.ts';
import type { Hotkeys } from '$lib/platform/hotkeys.ts';

export interface Pace {
  readonly speed: number;
}

/** Holds the step. The open study's outlives the player. */
export interface Cursor {
  step: number;
}

class OwnCursor {
  step: number = $state(0);
}

/**
 * Steps through a chain. The step is committed first and its animation follows, so a new press only has to
 * cancel a timer.
 */
export class ChainPlayer {
  playing: boolean = $state(false);
  scene: Scene | null = $state.raw(null);
  /** The puyos behind the term of the score that is being pointed at. */
  lit: readonly number[] | undefined = $state.raw();
  #timer?: ReturnType<typeof setTimeout>;
  #followed?: Scene;
  #stop = Infinity;

  constructor(
    private readonly getChain: () => Chain,
    private readonly pace: Pace,
    private readonly cursor: Cursor = new OwnCursor()
  ) {}

  /** 0 is before the chain; n is after link n. */
  get step(): number {
    return Math.min(this.cursor.step, this.last);
  }

  get chain(): Chain {
    return this.getChain();
  }

  get last(): number {
    return this.chain.links.length;
  }

  get link(): Link | undefined {
    return this.chain.links[this.step - 1];
  }

  /** The field to draw. `start` is the one before the chain, and `end` the one after any ojama that follows it. */
  shown(start: Field, end?: Field): Field {
    if (this.lit && this.link) return this.link.before;
    return this.scene?.field ?? (this.step === this.last ? end : undefined) ?? this.link?.after ?? start;
  }

  go(step: number): void {
    this.stop();
    this.cursor.step = Math.min(Math.max(step, 0), this.last);
  }

  /** Ends any animation, and stays on the step. */
  stop(): void {
    clearTimeout(this.#timer);
    this.playing = false;
    this.scene = null;
    this.lit = undefined;
    this.#stop = Infinity;
  }

  back(): void {
    this.go(this.step - 1);
  }

  forward(): void {
    const atEnd = this.step >= this.last;
    this.go(this.step + 1);
    if (!atEnd) this.#animate(stepScenes(this.chain, this.step));
  }

  toggle(): void {
    if (this.playing) this.playing = false;
    else if (this.last) {
      if (this.step >= this.last) this.go(0);
      this.forward();
      this.playing = true;
    }
  }

  /** Plays a whole run of scenes, with the step following their links as far as `stop`. */
  perform(scenes: readonly Scene[], stop: number = Infinity): void {
    this.go(0);
    this.#stop = stop;
    this.#animate(scenes);
    this.playing = scenes.length > 0;
  }

  /** Shows a scene that a real-time game is timing, or the end of the move if there is none. */
  follow(scene: Scene | undefined): void {
    const chainToCome = scene && scene.field === this.chain.links[0]?.before;
    this.go(scene?.link?.number ?? (chainToCome ? 0 : this.last));
    this.scene = scene ?? null;
    this.#followed = scene;
  }

  /** How long the scene in view lasts, in milliseconds. */
  get duration(): number {
    return this.scene
      ? sceneMilliseconds(this.scene, this.scene === this.#followed ? 1 : this.pace.speed)
      : 0;
  }

  readonly hotkeys: Hotkeys = {
    ',': () => this.back(),
    '.': () => this.forward(),
    Home: () => this.go(0),
    End: () => this.go(this.last),
    ' ': () => this.toggle()
  };

  #animate([scene, ...rest]: readonly Scene[]): void {
    if (scene?.link && scene.link.number > this.step) {
      if (!this.playing && this.scene) return this.stop();
      this.cursor.step = scene.link.number;
    }
    this.scene = scene ?? null;
    if (scene) this.#timer = setTimeout(() => this.#animate(rest), this.duration);
    else if (this.playing && this.step < Math.min(this.last, this.#stop))
      this.#animate(stepScenes(this.chain, this.step + 1));
    else this.playing = false;
  }
}
