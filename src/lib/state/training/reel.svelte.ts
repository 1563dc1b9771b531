import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import type { Timeline } from '$lib/match/timeline.ts';
import type { runFrames } from '$lib/platform/frame-loop.ts';

/** A longer stretch is hurried. */
const LONGEST_AT_EASE = 5 * FRAMES_PER_SECOND;

/** A timeline and an instant of it, played one stretch at a time. */
export class Reel {
  timeline: Timeline;
  instant: number = $state(0);
  moving: boolean = $state(false);
  #running?: { stop: () => void; until: number; then?: () => void };

  constructor(
    timeline: Timeline,
    private readonly services: { runFrames: typeof runFrames }
  ) {
    this.timeline = $state.raw(timeline);
  }

  show(timeline: Timeline, instant: number = this.instant): void {
    this.stop();
    this.timeline = timeline;
    this.instant = instant;
  }

  /** Stands still for `wait` frames first. */
  play(until: number, then?: () => void, wait: number = 0, topSpeed: number = 2): void {
    this.stop();
    const speed = until - this.instant > LONGEST_AT_EASE ? topSpeed : 1;
    const frame = (): void => {
      if (wait-- > 0) return;
      if (this.instant + speed >= until) return this.skip();
      this.moving = true;
      this.instant += speed;
    };
    this.#running = { stop: this.services.runFrames(frame, () => this.skip()), until, then };
    if (!wait && until <= this.instant) this.skip();
  }

  /** Ends the stretch at once, and goes on to what follows it. */
  skip(): void {
    const running = this.#running;
    if (!running) return;
    this.stop();
    this.instant = Math.max(this.instant, running.until);
    running.then?.();
  }

  stop(): void {
    this.#running?.stop();
    this.#running = undefined;
    this.moving = false;
  }
}
