import type { Way } from '$lib/engine/movement.ts';
import { forBoth, type Both } from '$lib/engine/seat.ts';
import { splitFrames } from '$lib/engine/timing.ts';
import type { Match } from '$lib/game/match.ts';
import { fallScenes } from '$lib/game/scenes.ts';
import { branchOf, branchesOf, cursorAtFork, haltOf, type Branch, type Halt } from '$lib/match/branches.ts';
import { chainsOf, type TimedChain } from '$lib/match/chains.ts';
import { cursorAt, instantOf } from '$lib/match/cursor.ts';
import {
  endOf,
  lineInView,
  matchAt,
  timelineOf,
  type TimedMove,
  type Timeline
} from '$lib/match/timeline.ts';
import type { runFrames } from '$lib/platform/frame-loop.ts';
import type { Chapter } from '$lib/study/study.ts';
import { ROOT, lineThrough, pathTo, type MoveNode } from '$lib/study/tree.ts';
import type { Cursor } from '$lib/study/view.ts';

/** What holds a chapter with two sides, and the cursor in it. `view` must be reactive, and one object until it changes. */
export interface MatchSource {
  readonly chapter: Chapter;
  readonly view: Cursor;
  show(cursor: Cursor): void;
}

/** An instant that is not yet written to the cursor `of`. While it plays, it heads for `until`. */
interface Ahead {
  of: Cursor;
  frame: number;
  until?: number;
}

/** When what a move dropped has come to rest. One that is remarked on is shown as it lands, before another can. */
function restOf({ node, turn, landed, ended }: TimedMove): number {
  if (node.note || node.marks) return landed;
  return turn.pair ? landed + (fallScenes(turn.landing, splitFrames)[0]?.frames ?? 0) : ended;
}

/**
 * The clock of a match that is being studied. While it plays or is dragged, the instant runs ahead of the source's cursor,
 * which is costly to write and catches up when it stops. So call `pause` before a command that reads that cursor.
 */
export class MatchPlayback {
  /** Frames of the match for each frame of real time. */
  speed: number = $state(1);
  #ahead: Ahead | undefined = $state.raw();
  #stopFrames?: () => void;

  readonly chapter: Chapter;
  readonly line: MoveNode[];
  readonly timeline: Timeline;
  readonly chains: TimedChain[];
  /** The one in view, unless that is the main line. */
  readonly branch: Branch | undefined;
  readonly halts: Both<Halt | undefined>;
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
    const ahead = $derived(this.#aheadOf(source.view));
    this.chapter = $derived(source.chapter);
    this.line = $derived(pathTo(this.chapter.tree, leaf));
    this.timeline = $derived(timelineOf(this.chapter, this.line));
    const written = $derived(instantOf(this.timeline, source.view));
    this.chains = $derived(chainsOf(this.timeline));
    this.branch = $derived(branchOf(this.chapter.tree, this.line));
    this.halts = $derived(forBoth((seat) => haltOf(this.chapter.tree, this.line, this.timeline, seat)));
    this.end = $derived(endOf(this.timeline).frame);
    this.instant = $derived(this.#within(ahead?.frame ?? written));
    this.match = $derived(matchAt(this.timeline, this.instant));
    this.playing = $derived(ahead?.until !== undefined);
    this.moving = $derived(ahead !== undefined);
  }

  /** Stops at an instant of the line in view. */
  seek(instant: number): void {
    this.#rejoin();
    this.source.show(cursorAt(this.line, this.timeline, this.#within(instant)));
  }

  /** Goes to the event before or after: a pair lands, a link pops, or ojama has fallen. */
  step(way: Way): void {
    const { timeline, chains } = this;
    this.#stepAmong(way, [
      ...timeline.moves.map(restOf),
      ...chains.flatMap(({ links }) => links.map(({ began }) => began))
    ]);
  }

  /** Goes to where the pair that fires the chain before or after appears. */
  stepChain(way: Way): void {
    this.#stepAmong(
      way,
      this.chains.map(({ move }) => move.appeared)
    );
  }

  #stepAmong(way: Way, instants: number[]): void {
    const beyond = instants.filter((instant) => Math.sign(instant - this.instant) === way);
    this.seek(way > 0 ? Math.min(this.end, ...beyond) : Math.max(0, ...beyond));
  }

  /** Goes to where a branch begins. */
  enter(branch: Branch): void {
    this.#showFork(branch, branch.head.id);
  }

  /** Goes to where the line in view left the main line. */
  backToMainLine(): void {
    const first = branchesOf(this.chapter.tree).find(({ head }) => this.line.includes(head));
    if (first) this.#showFork(first, ROOT);
  }

  #showFork(branch: Branch, through: number): void {
    this.#rejoin();
    this.source.show(cursorAtFork(this.chapter, branch, lineThrough(this.chapter.tree, through)));
  }

  /** Shows an instant on the way to another. End with `pause`. */
  drag(instant: number): void {
    this.#rejoin();
    this.#ahead = { of: this.source.view, frame: instant };
  }

  pause(): void {
    if (this.moving) this.seek(this.instant);
    else this.#rejoin();
  }

  play(until: number = this.end): void {
    const frame = this.instant;
    this.#rejoin();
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

  /** It lapses as soon as anything else moves the source's cursor. */
  #aheadOf(cursor: Cursor): Ahead | undefined {
    return this.#ahead?.of === cursor ? this.#ahead : undefined;
  }

  #tick(): void {
    if (!this.playing) return this.#rejoin();
    const ahead = this.#ahead!;
    const frame = ahead.frame + this.speed;
    if (frame < ahead.until!) this.#ahead = { ...ahead, frame };
    else this.seek(ahead.until!);
  }

  #rejoin(): void {
    this.#stopFrames?.();
    this.#stopFrames = undefined;
    this.#ahead = undefined;
  }

  #within(instant: number): number {
    return Math.max(0, Math.min(Math.floor(instant), this.end));
  }
}
