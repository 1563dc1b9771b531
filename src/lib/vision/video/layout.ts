import type { Field } from '../../engine/field.ts';
import type { Chapter } from '../../study/study.ts';
import type { Frame } from '../picture/pixels.ts';
import { chapterOf } from './chapter.ts';
import { FieldReader } from './field-reader.ts';
import { glanceAt } from './glance.ts';
import { GridCheck } from './grid-check.ts';
import type { VideoPicture } from './reading.ts';
import { roundsOf } from './rounds.ts';
import { SnappingFrame } from './snap.ts';
import { UNSEEN } from './steps.ts';
import { witness } from './witness.ts';

const IDLE_SECONDS = 15;

export interface Round {
  chapter: Chapter;
  /** The video's second at its frame 0. */
  start: number;
  frames: readonly Frame[];
}

/** The part of a video in which the fields lie in one place. */
export class ScreenLayout {
  private readonly readers: FieldReader[];
  /** Only frames that were drawn by hand have these. */
  private readonly snaps: SnappingFrame[];
  private readonly checks: GridCheck[];
  private now: number;

  constructor(
    readonly frames: readonly Frame[],
    readonly since: number,
    areByHand: boolean = false
  ) {
    this.snaps = areByHand ? frames.map((frame) => new SnappingFrame(frame)) : [];
    this.checks = areByHand ? frames.map(() => new GridCheck()) : [];
    this.readers = frames.map(() => new FieldReader());
    this.now = since;
  }

  get fields(): Field[] {
    return this.readers.map(({ tracker }) => tracker.field.map((cell) => (cell === UNSEEN ? '.' : cell)));
  }

  get pairs(): number {
    return this.readers.reduce((sum, { tracker }) => sum + tracker.pairs.count, 0);
  }

  /** No pair has landed for a long while, so the game may have moved elsewhere. */
  get isIdle(): boolean {
    return (
      this.now - Math.max(this.since, ...this.readers.map(({ tracker }) => tracker.pairs.latest)) >
      IDLE_SECONDS
    );
  }

  /** The frames, by their order, whose cells the puyos do not sit in. */
  get offGrid(): number[] {
    return this.checks.flatMap(({ isOffGrid }, at) => (isOffGrid ? at : []));
  }

  add(picture: VideoPicture): void {
    this.now = picture.seconds;
    this.frames.forEach((frame, at) => {
      this.snaps.at(at)?.add(picture);
      const well = this.snaps.at(at)?.frame ?? frame;
      this.readers[at].add(glanceAt(picture, well), picture.seconds);
      this.checks.at(at)?.add(picture, well);
    });
  }

  finish(): Round[] {
    for (const reader of this.readers) reader.finish();
    const rounds = roundsOf(this.readers.map(({ tracker }) => witness(tracker.track)));
    return rounds
      .map((round) => ({ ...chapterOf(round, this.since, this.offGrid), frames: this.frames }))
      .filter(({ chapter }) => chapter.sides.some(({ queue }) => queue.length));
  }
}
