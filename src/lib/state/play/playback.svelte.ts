import type { Settings } from '$lib/platform/storage/settings-schema.ts';
import { ROOT } from '$lib/study/tree.ts';
import type { Sandbox } from './sandbox.svelte.ts';

const MILLISECONDS_A_MOVE = 600;

/** Plays the line in view by itself, until the player does anything. Make one while a component initialises. */
export class Playback {
  playing: boolean = $state(false);
  /** Where it left the cursor. */
  #node = ROOT;

  constructor(
    private readonly sandbox: Sandbox,
    { settings, isCovered }: { settings: Readonly<Settings>; isCovered: () => boolean }
  ) {
    const { session, open, realTime } = sandbox;
    const stop = (): void => void (this.playing = false);
    sandbox.on({ action: stop });
    $effect(() => open.on({ edited: stop, replaced: stop }));
    const step = (): void => {
      if (isCovered()) return stop();
      sandbox.redo();
      this.#node = session.node;
    };
    $effect(() => {
      if (!this.playing) return;
      if (session.node !== this.#node) return stop();
      if (!session.atRest) return;
      const move = session.following?.move;
      if (!move || realTime.running) return stop();
      if (move.kind === 'pair') session.hold(move.placement);
      const timer = setTimeout(step, MILLISECONDS_A_MOVE / settings.speed);
      return () => clearTimeout(timer);
    });
  }

  /** From the move in view, or from the start if that is the last. */
  toggle(): void {
    this.playing = !this.playing;
    const { session } = this.sandbox;
    this.sandbox.go(this.playing && !session.following ? ROOT : session.node);
    this.#node = session.node;
  }
}
