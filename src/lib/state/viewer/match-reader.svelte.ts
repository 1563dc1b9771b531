import type { Mark } from '$lib/engine/mark.ts';
import type { Way } from '$lib/engine/movement.ts';
import { forBoth, type Both, type Seat } from '$lib/engine/seat.ts';
import { branchesOf, cursorAtFork, type Branch } from '$lib/match/branches.ts';
import { cursorAt, instantOf } from '$lib/match/cursor.ts';
import { marksOnSide } from '$lib/match/marks.ts';
import { matchFrom } from '$lib/match/positions.ts';
import type { runFrames } from '$lib/platform/frame-loop.ts';
import type { Chapter } from '$lib/study/study.ts';
import { ROOT, lineThrough } from '$lib/study/tree.ts';
import type { Cursor } from '$lib/study/view.ts';
import { MatchPlayback, type MatchSource } from '../match/match-playback.svelte.ts';

/** A move's note speaks of the field of the side that made it. The chapter's own has no seat. */
export interface MatchNote {
  text: string;
  seat?: Seat;
}

/** Reads one chapter with two sides, for a `Reader`. */
export class MatchReader implements MatchSource {
  view: Cursor;
  readonly playback: MatchPlayback;
  readonly otherLines: readonly Branch[];
  /** The last to have been written by the instant in view. Two moves that land together may each have one. */
  readonly notes: MatchNote[];
  readonly marks: Both<Mark[]>;

  constructor(
    readonly chapter: Chapter,
    cursor: Cursor,
    services: { runFrames: typeof runFrames }
  ) {
    this.view = $state.raw(cursor);
    this.playback = new MatchPlayback(this, services);
    this.otherLines = branchesOf(chapter.tree);
    const { timeline, instant } = $derived(this.playback);
    const noted = $derived(timeline.moves.filter(({ node }) => node.note));
    const notedAt = $derived(noted.findLast(({ landed }) => landed <= instant)?.landed);
    this.notes = $derived.by(() => {
      if (notedAt === undefined) return chapter.note ? [{ text: chapter.note }] : [];
      return noted
        .filter(({ landed }) => landed === notedAt)
        .map(({ node, seat }) => ({ text: node.note, seat }));
    });
    this.marks = $derived(forBoth((seat) => marksOnSide(chapter, timeline, instant, seat)));
  }

  get atStart(): boolean {
    return !this.playback.instant;
  }

  get atEnd(): boolean {
    return this.playback.instant === this.playback.end;
  }

  /** Where the clock last stopped. */
  get cursor(): Cursor {
    const { line, timeline } = this.playback;
    return cursorAt(line, timeline, instantOf(timeline, this.view));
  }

  /** Both fields, trays and pairs as they are, without the author's moves. */
  get practice(): Chapter {
    return { ...matchFrom(this.chapter, this.cursor), title: this.chapter.title };
  }

  show(cursor: Cursor): void {
    this.view = cursor;
  }

  /** Goes to the event before or after, or to a note or mark that lies between, as one on a drop of ojama may. */
  step(way: Way): void {
    const { playback } = this;
    const from = playback.instant;
    playback.step(way);
    const passed = playback.timeline.moves.filter(
      ({ node, landed }) => (node.note || node.marks) && (landed - from) * (playback.instant - landed) > 0
    );
    if (passed.length) playback.seek(passed.at(way > 0 ? 0 : -1)!.landed);
  }

  /** Goes to where another line parts from its own. With none, it returns to the main line. */
  follow(branch?: Branch): void {
    const fork = branch ?? this.otherLines.find(({ head }) => this.playback.line.includes(head));
    if (fork)
      this.show(cursorAtFork(this.chapter, fork, lineThrough(this.chapter.tree, branch?.head.id ?? ROOT)));
  }
}
