import type { Marks } from '$lib/board/marks.ts';
import type { Seat } from '$lib/engine/seat.ts';
import type { MadeMove } from '$lib/game/made-move.ts';
import { situationOf } from '$lib/game/situation.ts';
import { playAtOnce } from '$lib/match/commands.ts';
import { cursorAt } from '$lib/match/cursor.ts';
import { madeMovesOf } from '$lib/match/made-moves.ts';
import { decisionsOf } from '$lib/match/decisions.ts';
import { timelineOf, type Timeline } from '$lib/match/timeline.ts';
import { whyUnsearchable, type Unsearchable } from '$lib/search/race/searchable.ts';
import type { judgeMove } from '$lib/search/review/round/judge.ts';
import { chiefPoints, turningPoints, type TurningPoint } from '$lib/search/review/round/turning-points.ts';
import type { Chapter } from '$lib/study/study.ts';
import { nodeOf, pathTo, type MoveNode } from '$lib/study/tree.ts';
import { isDoubtful } from '$lib/vision/video/doubts.ts';
import type { Search } from '../query.svelte.ts';
import type { OpenStudy } from '../study/open-study.svelte.ts';
import type { MatchPlayback } from './match-playback.svelte.ts';
import { numberedPairs } from './numbered-pairs.ts';
import type { ReviewMemory } from './review-memory.svelte.ts';

export type Version = 'played' | 'better';

/** The review of one line of a match, which stays while others are tried. Make one while a component initialises. */
export class RoundReview {
  readonly off: Unsearchable | undefined;
  readonly reviewed:
    { chapter: Chapter; line: MoveNode[]; timeline: Timeline; moves: MadeMove[] } | undefined;
  readonly isInView: boolean;
  /** Those that are listed, once the review is done. */
  readonly points: TurningPoint[] | undefined;
  /** The one whose pair has just appeared, at the instant in view. */
  readonly atHand: TurningPoint | undefined;
  /** The one last opened, and which of its two lines is drawn on the field. */
  opened: TurningPoint | undefined = $state.raw();
  #drawn: Version = $state('better');
  progress: number = $state(0);
  error: unknown = $state.raw();

  constructor(
    private readonly open: OpenStudy,
    private readonly playback: MatchPlayback,
    search: Search,
    readonly memory: ReviewMemory
  ) {
    this.off = $derived(
      decisionsOf(playback.timeline)
        .map(({ match }) => whyUnsearchable(match))
        .find(Boolean)
    );
    this.reviewed = $derived.by(() => {
      const { asked } = memory;
      if (asked?.place !== open.place || !nodeOf(open.tree, asked.leaf)) return undefined;
      const line = pathTo(open.tree, asked.leaf);
      const timeline = timelineOf(open.chapter, line);
      const moves = madeMovesOf(timeline, isDoubtful);
      return JSON.stringify(moves) === asked.key
        ? { chapter: open.chapter, line, timeline, moves }
        : undefined;
    });
    this.isInView = $derived(!!this.reviewed && this.reviewed.line.at(-1) === playback.line.at(-1));
    this.points = $derived(this.reviewed && memory.points && chiefPoints(memory.points, memory.seat));
    this.atHand = $derived(
      [this.opened, ...(this.points ?? [])].find(
        (point) =>
          point?.move.frame === playback.instant &&
          !playback.moving &&
          this.points?.includes(point) &&
          JSON.stringify(situationOf(playback.match, point.move.seat)) ===
            JSON.stringify(point.move.situation)
      )
    );

    if (memory.isWanted && !this.reviewed) this.start();
    memory.isWanted = false;

    const judge: typeof judgeMove = async (question, options) => {
      const key = JSON.stringify(question);
      if (!memory.verdicts.has(key))
        memory.verdicts.set(key, await search('judgeMove', question, options, 'next'));
      return memory.verdicts.get(key);
    };
    const due = $derived(this.reviewed && !memory.points ? memory.asked : undefined);
    $effect(() => {
      if (!due) return;
      const stop = new AbortController();
      const { signal } = stop;
      [this.progress, this.error] = [0, undefined];
      const onProgress = (share: number): void => void (signal.aborted || (this.progress = share));
      turningPoints(JSON.parse(due.key), judge, { signal, onProgress }).then(
        (points) => signal.aborted || (memory.points = points),
        (error) => {
          if (!signal.aborted) this.error = error;
          stop.abort();
        }
      );
      return () => stop.abort();
    });
  }

  get waiting(): boolean {
    return !!this.reviewed && !this.points && !this.error;
  }

  /** Reviews the line in view. */
  start(): void {
    const { memory, playback } = this;
    const { place } = this.open;
    const leaf = playback.line.at(-1)?.id;
    if (this.off || leaf === undefined) return;
    if (memory.asked && memory.asked.place !== place) memory.verdicts.clear();
    memory.points = undefined;
    memory.asked = { place, leaf, key: JSON.stringify(madeMovesOf(playback.timeline, isDoubtful)) };
  }

  stop(): void {
    this.memory.asked = undefined;
  }

  /** Goes to where the point's pair appears, in the line that was reviewed. */
  show(point: TurningPoint, version: Version = 'better'): void {
    const { line, timeline } = this.reviewed!;
    this.playback.pause();
    this.open.show(cursorAt(line, timeline, point.move.frame));
    [this.opened, this.#drawn] = [point, version];
  }

  /** Plays from there until the last of its pairs has done its work. The better line becomes a branch. */
  watch(point: TurningPoint, version: Version): void {
    const { playback } = this;
    const { seat, frame } = point.move;
    this.show(point, version);
    const placements = version === 'better' ? point.better.placements : [point.move.placement];
    if (version === 'better') this.open.run(playAtOnce(seat, placements));
    const own = playback.timeline.moves.filter(
      (move) => move.seat === seat && move.turn.pair && move.landed > frame
    );
    playback.seek(frame);
    playback.play(own[placements.length - 1]?.ended);
  }

  /** Which of a point's lines is on the field, if either is. */
  drawnOf(point: TurningPoint): Version | undefined {
    if (point !== this.atHand) return undefined;
    return point === this.opened ? this.#drawn : 'better';
  }

  marks(seat: Seat): Marks | undefined {
    const point = this.atHand;
    if (point?.move.seat !== seat) return undefined;
    return numberedPairs(this.drawnOf(point) === 'played' ? [point.played.halves] : point.better.halves);
  }
}
