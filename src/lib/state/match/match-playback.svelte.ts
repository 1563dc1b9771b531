import type { Match } from '$lib/game/match.ts';
import { cursorOn } from '$lib/match/commands.ts';
import { endOf, lineInView, matchAt, moveAt, timelineOf, type Timeline } from '$lib/match/timeline.ts';
import type { runFrames } from '$lib/platform/frame-loop.ts';
import type { Chapter } from '$lib/study/study.ts';
import { ROOT, pathTo, type MoveNode } from '$lib/study/tree.ts';
import type { Cursor } from '$lib/study/view.ts';

/** What holds a chapter with two sides, and the cursor in it. `view` must be reactive, and one object until it changes. */
export interface MatchSource {
  readonly chapter: Chapter;
  readonly view: Cursor;
  show(cursor: Cursor): void;
}

/**
 * The clock of a match that is being studied. While it plays or is dragged, the instant runs ahead of the source's cursor,
 * which is costly to write and catches up when it stops. So call `pause` before a command that reads that cursor.
 */
export class MatchPlayback {
  /** Frames of the match for each frame of real time. */
  speed: number = $state(1);
  /** It lapses as soon as anything else moves the source's cursor. */
  #ahead: { of: Cursor; frame: number; until?: number } | undefined = $state.raw();
  #stopFrames?: () => void;

  readonly chapter: Chapter;
  readonly line: MoveNode[];
  readonly timeline: Timeline;
  /** The last instant of the line. */
  readonly end: number;
  readonly instant: number;
  readonly match: Match;
  readonly playing: boolean;
  /** It is playing or being dragged, so costly work about the instant should wait. */
  readonly moving: boolean;

  constructor(
    private readonly source: MatchSource,
    private readonly services: { runFrames: typeof runFrames }
  ) {
    const leaf = $derived(lineInView(source.chapter, source.view).at(-1)?.id ?? ROOT);
    const ahead = $derived(this.#ahead?.of === source.view ? this.#ahead : undefined);
    this.chapter = $derived(source.chapter);
    this.line = $derived(pathTo(this.chapter.tree, leaf));
    this.timeline = $derived(timelineOf(this.chapter, this.line));
    const written = $derived(
      source.view.frame ?? this.timeline.moves.find(({ node }) => node.id === source.view.node)?.landed ?? 0
    );
    this.end = $derived(endOf(this.timeline).frame);
    this.instant = $derived(this.#within(ahead?.frame ?? written));
    this.match = $derived(matchAt(this.timeline, this.instant));
    this.playing = $derived(ahead?.until !== undefined);
    this.moving = $derived(ahead !== undefined);
  }

  /** Stops at an instant of the line in view. */
  seek(instant: number): void {
    const frame = this.#within(instant);
    const landed = moveAt(this.timeline, frame);
    this.#halt();
    this.source.show(cursorOn(this.line, landed ? this.line.indexOf(landed.node) : -1, frame));
  }

  /** Shows an instant on the way to another. End with `pause`. */
  drag(instant: number): void {
    this.#halt();
    this.#ahead = { of: this.source.view, frame: instant };
  }

  pause(): void {
    if (this.moving) this.seek(this.instant);
    else this.#halt();
  }

  play(until: number = this.end): void {
    const frame = this.instant;
    this.#halt();
    this.#ahead = { of: this.source.view, frame, until: this.#within(until) };
    this.#stopFrames = this.services.runFrames(
      () => this.#tick(),
      () => this.pause()
    );
  }

  /** From the instant in view, or from the start if that is the last. */
  toggle(): void {
    if (this.playing) return this.pause();
    if (this.instant === this.end) this.drag(0);
    this.play();
  }

  #tick(): void {
    if (!this.playing) return this.#halt();
    const ahead = this.#ahead!;
    const frame = ahead.frame + this.speed;
    if (frame < ahead.until!) this.#ahead = { ...ahead, frame };
    else this.seek(ahead.until!);
  }

  #halt(): void {
    this.#stopFrames?.();
    this.#stopFrames = undefined;
    this.#ahead = undefined;
  }

  #within(instant: number): number {
    return Math.max(0, Math.min(Math.floor(instant), this.end));
  }
}
