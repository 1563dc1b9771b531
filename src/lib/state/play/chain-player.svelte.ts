import { endStep, type Chain, type Link } from '$lib/engine/chain.ts';
import type { Field } from '$lib/engine/field.ts';
import { chainScenes, sceneMilliseconds, stepScenes, type Scene } from '$lib/game/scenes.ts';
import type { Hotkeys } from '$lib/platform/input/hotkeys.ts';

/** Holds the step. The open study's outlives the player. */
interface Cursor {
  step: number;
}

/** Cells that a note points at, in another field than the one in view if they need it. */
export interface Spot {
  cells: readonly number[];
  field?: Field;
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
  spot: Spot | undefined = $state.raw();
  #timer?: ReturnType<typeof setTimeout>;
  #followed?: Scene;

  constructor(
    private readonly getChain: () => Chain,
    private readonly settings: { readonly speed: number },
    private readonly cursor: Cursor = new OwnCursor()
  ) {}

  /** 0 is before the chain; n rests on link n, with its groups still there; `end` is what is left. */
  get step(): number {
    return Math.min(this.cursor.step, this.end);
  }

  get chain(): Chain {
    return this.getChain();
  }

  get last(): number {
    return this.chain.links.length;
  }

  get end(): number {
    return endStep(this.chain);
  }

  /** There was a chain, and the step is past its last link. */
  get over(): boolean {
    return this.step > this.last;
  }

  get link(): Link | undefined {
    return this.chain.links[this.step - 1];
  }

  /** The field to draw. `start` is the one before the chain, and `end` the one after any ojama that follows it. */
  shown(start: Field, end?: Field): Field {
    if (this.lit && this.link) return this.link.before;
    if (this.scene) return this.scene.field;
    if (this.link) return this.link.before;
    if (this.over) return end ?? this.chain.field;
    return this.last ? start : (end ?? start);
  }

  go(step: number): void {
    this.stop();
    this.cursor.step = Math.min(Math.max(step, 0), this.end);
  }

  /** Ends any animation, and stays on the step. */
  stop(): void {
    clearTimeout(this.#timer);
    this.playing = false;
    this.scene = null;
    this.lit = undefined;
    this.spot = undefined;
  }

  back(): void {
    this.go(this.step - 1);
  }

  forward(): void {
    const from = this.step;
    this.go(from + 1);
    if (from < this.end) this.#animate(stepScenes(this.chain, from));
  }

  /** Plays from the step in view, or pauses on it. */
  toggle(): void {
    if (this.playing) this.stop();
    else if (this.last) this.perform(chainScenes(this.chain, this.over ? 0 : this.step));
  }

  /** Plays a run of scenes, with the step following their links, and comes to rest on step `rest`. */
  perform(scenes: readonly Scene[], rest: number = this.end): void {
    this.go(0);
    this.playing = true;
    this.#animate(scenes, rest);
  }

  /** Shows a scene that a real-time game is timing, or the end of the move if there is none. */
  follow(scene: Scene | undefined): void {
    const chainToCome = scene && scene.field === this.chain.links[0]?.before;
    this.go(scene?.link?.number ?? (chainToCome ? 0 : this.end));
    this.scene = scene ?? null;
    this.#followed = scene;
  }

  /** How long the scene in view lasts, in milliseconds. */
  get duration(): number {
    return this.scene
      ? sceneMilliseconds(this.scene, this.scene === this.#followed ? 1 : this.settings.speed)
      : 0;
  }

  readonly hotkeys: Hotkeys = {
    ',': () => this.back(),
    '.': () => this.forward(),
    Home: () => this.go(0),
    End: () => this.go(this.end),
    ' ': () => this.toggle()
  };

  /** Without `rest`, the step has been committed already and is left alone. */
  #animate([scene, ...later]: readonly Scene[], rest?: number): void {
    if (rest !== undefined) {
      const pastLinks = !scene || this.step > 0;
      this.cursor.step = scene?.link?.number ?? (pastLinks ? rest : 0);
    }
    this.scene = scene ?? null;
    if (scene) this.#timer = setTimeout(() => this.#animate(later, rest), this.duration);
    else this.playing = false;
  }
}
