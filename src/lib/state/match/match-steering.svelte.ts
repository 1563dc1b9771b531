import type { Field } from '$lib/engine/field.ts';
import { SPAWN, type Pose } from '$lib/engine/movement.ts';
import type { Placement } from '$lib/engine/pair.ts';
import type { Seat } from '$lib/engine/seat.ts';
import { playFor } from '$lib/match/commands.ts';
import { pairInHand, type TimedMove } from '$lib/match/timeline.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import type { Study } from '$lib/study/study.ts';
import type { SessionServices } from '../play/session.svelte.ts';
import { steer, steerTo } from '../play/steering.ts';
import type { OpenStudy } from '../study/open-study.svelte.ts';
import type { MatchPlayback } from './match-playback.svelte.ts';

/**
 * Plays one side of a match by hand, pair after pair, with the clock stopped as each appears. It ends when anything else
 * moves the clock, or another chapter is opened. Make one while a component initialises.
 */
export class MatchSteering {
  seat: Seat | undefined = $state();
  /** The round ends before the pair could land where it was dropped. */
  tooLate: boolean = $state(false);
  /** Each pair gets a hint, until the side is let go. */
  hinting: boolean = $state(false);
  readonly controller: Controller;
  /** While a pair waits to be placed. */
  pose: Pose | undefined;
  /** What the line in view does with that pair. */
  readonly played: TimedMove | undefined;
  /** The clock is running on from a drop to the side's next pair. */
  #runsOn = false;
  /** The node of the drop that each of these studies came from. */
  readonly #dropped = new WeakMap<Study, number>();
  /** The drop that was undone to get back to each of these. */
  readonly #takenBack = new WeakMap<Study, TimedMove>();

  constructor(
    private readonly open: OpenStudy,
    private readonly playback: MatchPlayback,
    private readonly services: SessionServices
  ) {
    this.controller = new Controller(services.settings, (action) => this.#press(action));
    const inHand = $derived(
      this.seat === undefined ? undefined : pairInHand(playback.timeline, this.seat, playback.instant)
    );
    const waits = $derived(inHand !== undefined && !playback.moving && inHand.appeared === playback.instant);
    this.pose = $derived(waits && inHand ? { ...SPAWN } : undefined);
    this.played = $derived(waits ? inHand?.played : undefined);
    $effect(() => {
      if (!playback.playing) this.#runsOn = false;
      if (!waits && !this.#runsOn) this.stop();
    });
    // A pair may be waiting in the next chapter too, where a key meant for the timeline would drop it.
    const place = $derived(open.place);
    $effect(() => {
      void place;
      return () => this.stop();
    });
  }

  /** When the pair that a side would play from the instant in view appears. Past its last pair, that is the one. */
  appearance(seat: Seat): number | undefined {
    const { timeline, instant } = this.playback;
    return (pairInHand(timeline, seat, instant) ?? this.#lastPlayed(seat))?.appeared;
  }

  start(seat: Seat): void {
    this.#goTo(this.appearance(seat), seat);
  }

  stop(): void {
    this.seat = undefined;
    this.tooLate = this.hinting = false;
  }

  /** Takes `seat` in hand, if no side is. */
  toggleHint(seat: Seat): void {
    if (this.seat === undefined) this.start(seat);
    this.hinting = this.seat !== undefined && !this.hinting;
  }

  place(placement: Placement): void {
    if (this.pose) this.#drop(this.seat!, placement);
  }

  get canTakeBack(): boolean {
    return this.seat !== undefined && this.#lastPlayed(this.seat) !== undefined;
  }

  /** Goes back to the side's last pair. If dropping that was the last change to the study, it is undone too. */
  takeBack(): void {
    const { seat, open } = this;
    const last = seat === undefined ? undefined : this.#lastPlayed(seat);
    if (!last) return;
    if (this.#dropped.get(open.study) === last.node.id) {
      open.undo(true);
      this.#takenBack.set(open.study, last);
    }
    this.#goTo(last.appeared, last.seat);
  }

  /** Goes on to the side's next pair, by the drop that was taken back here or else by the line's move. */
  #putBack(seat: Seat): void {
    const { open, playback } = this;
    const undone = this.#takenBack.get(open.study);
    const redoes = undone?.seat === seat && undone.appeared === playback.instant && open.canRedo;
    if (redoes) open.redo();
    const landed = (redoes ? undone : this.played)?.landed ?? Infinity;
    this.#goTo(pairInHand(playback.timeline, seat, landed)?.appeared, seat);
  }

  pointAt(column: number): void {
    if (this.pose && this.pose.column !== column) this.pose = steerTo(this.#field, this.pose, column);
  }

  get #field(): Field {
    return this.playback.match.sides[this.seat!].player.position.field;
  }

  #lastPlayed(seat: Seat): TimedMove | undefined {
    const { timeline, instant } = this.playback;
    return timeline.moves.findLast((move) => move.seat === seat && move.turn.pair && move.landed <= instant);
  }

  #goTo(appeared: number | undefined, seat: Seat): void {
    if (appeared === undefined) return;
    this.playback.seek(appeared);
    this.seat = seat;
    this.tooLate = false;
  }

  #press(action: Action): void {
    const { seat, playback, services } = this;
    if (seat === undefined) return;
    if (action === 'pause') return this.stop();
    if (action === 'hint') return this.toggleHint(seat);
    if (action === 'undo') return this.takeBack();
    if (action === 'redo') return this.#putBack(seat);
    if (!this.pose) {
      // A drop during a chain only skips it, or a pair would land unseen.
      playback.seek(this.#nextPair(seat));
      if (action === 'down' || !this.pose) return;
    }
    if (action === 'down') return this.#drop(seat, this.pose);
    if (action !== 'left' && action !== 'right' && action !== 'turnLeft' && action !== 'turnRight') return;
    const pose = steer(this.#field, this.pose, action, services.settings.onePressQuickTurn);
    if (pose !== this.pose) services.sounds[action.startsWith('turn') ? 'turn' : 'shift']();
    this.pose = pose;
  }

  #nextPair(seat: Seat): number {
    const { timeline, instant, end } = this.playback;
    return pairInHand(timeline, seat, instant)?.appeared ?? end;
  }

  #drop(seat: Seat, { column, direction }: Placement): void {
    const appeared = this.playback.instant;
    const { study } = this.open;
    this.open.run(playFor(seat, { column, direction }));
    if (this.open.study !== study) this.#dropped.set(this.open.study, this.open.node);
    this.tooLate = this.playback.instant === appeared;
    if (this.tooLate) return;
    this.services.sounds.land();
    this.#runsOn = true;
    this.playback.play(this.#nextPair(seat));
  }
}
