import { timesOf, type PairMove } from '$lib/engine/move.ts';
import { sunkRows } from '$lib/game/falling.ts';
import { newPlayer } from '$lib/game/player.ts';
import { framesOfScenes } from '$lib/game/turn-scenes.ts';
import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import { tick, type Solo } from '$lib/game/solo.ts';
import type { Controller } from '$lib/platform/input/controller.ts';
import type { runFrames } from '$lib/platform/frame-loop.ts';
import { soundOfFrame } from './frame-sounds.ts';
import type { Session, SessionServices } from './session.svelte.ts';

export interface RealTimeServices extends SessionServices {
  runFrames: typeof runFrames;
}

/** The wait between a start and the first frame of play. */
export const READY_FRAMES = 60;

/** The move just made, with the time at which its next pair will appear. */
function withClock({ frame, player: { lastTurn, scenes } }: Solo): PairMove {
  const { placement, timed } = lastTurn!.move as PairMove;
  const end = frame + framesOfScenes(scenes);
  return { kind: 'pair', placement, timed: { ...timed!, seconds: Math.floor(end / FRAMES_PER_SECOND) } };
}

/** Runs a session in real time. Each locked pair becomes a move of its tree. */
export class RealTime {
  running: boolean = $state(false);
  sunk: number = $state(0);
  #game?: Solo;
  #stop?: () => void;

  constructor(
    private readonly session: Session,
    private readonly controller: Controller,
    private readonly services: RealTimeServices
  ) {}

  resume(): void {
    const { replay, position, seconds } = this.session.open;
    if (this.running || (!this.#game && !this.session.pair)) return;
    // A copy, so that a game in progress does not change under the player.
    const { repeatDelay, repeatEvery, onePressQuickTurn } = this.services.settings;
    this.#game ??= {
      frame: seconds * FRAMES_PER_SECOND,
      player: newPlayer(replay.setup, position, { repeatDelay, repeatEvery, onePressQuickTurn })
    };
    this.controller.releaseAll();
    this.running = true;
    this.#stop = this.services.runFrames(
      () => this.#frame(),
      () => this.pause()
    );
  }

  pause(): void {
    this.#stop?.();
    this.running = false;
  }

  /** Forgets the pair in the air, for when the session goes elsewhere. */
  reset(): void {
    this.pause();
    this.#game = undefined;
    this.sunk = 0;
  }

  /** Sets the clock to the time of the position in view. A game that kept no times leaves it as it is. */
  followCursor(): void {
    const timed = timesOf(this.session.turns).at(-1);
    const { open } = this.session;
    open.seconds = timed ? (timed.seconds ?? open.seconds) : 0;
  }

  #frame(): void {
    const { session } = this;
    const before = this.#game!.player;
    this.#game = tick(this.#game!, this.controller.sample());
    const { frame, player } = this.#game;
    if (player.lastTurn !== before.lastTurn) session.commit(withClock(this.#game));
    if (player.scenes[0] !== (session.player.scene ?? undefined) || (player.falling && !session.atRest))
      session.player.follow(player.scenes[0]);
    if (player.falling) session.pose = player.falling.pose;
    this.sunk = sunkRows(player.falling);
    session.open.seconds = Math.floor(frame / FRAMES_PER_SECOND);
    soundOfFrame(this.services.sounds, before, player);
    if (player.over) this.reset();
  }
}
