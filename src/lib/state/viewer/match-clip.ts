import type { runFrames } from '$lib/platform/frame-loop.ts';
import { taskOf, type Chapter } from '$lib/study/study.ts';
import { START_VIEW, type Cursor } from '$lib/study/view.ts';
import { MatchReader } from './match-reader.svelte.ts';

/** Plays one line of a match through. A scenario stands at the instant at which the player takes over. */
export class MatchClip extends MatchReader {
  /** The instant from which it starts again. */
  readonly #from: number;

  constructor(chapter: Chapter, cursor: Cursor, services: { runFrames: typeof runFrames }) {
    const task = taskOf(chapter);
    super(chapter, task ? START_VIEW : cursor, services);
    if (task?.kind === 'scenario') this.playback.seek(task.from);
    this.#from = this.atEnd ? 0 : this.playback.instant;
  }

  get playing(): boolean {
    return this.playback.playing;
  }

  toggle(): void {
    if (this.atEnd) this.playback.seek(this.#from);
    this.playback.toggle();
  }
}
