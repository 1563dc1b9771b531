import { SEED_COUNT } from '$lib/engine/sequence.ts';
import { DEFAULT_HANDLING } from '$lib/game/input.ts';
import {
  SEATS,
  newMatch,
  tickMatch,
  type Both,
  type Match,
  type MatchRules,
  type Seat
} from '$lib/game/match.ts';
import { Computer } from '$lib/opponent/computer.ts';
import type { Action } from '$lib/platform/bindings.ts';
import { randomSeed } from '$lib/platform/chance.ts';
import { Controller } from '$lib/platform/controller.ts';
import { runFrames } from '$lib/platform/frame-loop.ts';
import { search } from '$lib/platform/searcher.ts';
import { currentHandling, settings } from '$lib/platform/settings.svelte.ts';
import { sounds } from '$lib/platform/sound.ts';
import { soundOfFrame } from '../play/frame-sounds.ts';
import { t } from './text.ts';

const READY_FRAMES = 60;

/** A match of rounds, first to N, with the settings that it was started with. */
export class Bout {
  readonly opponent = settings.opponent;
  readonly firstTo = settings.firstTo;
  readonly controllers: Controller[] = SEATS.slice(0, this.opponent === 'friend' ? 2 : 1).map(
    () => new Controller((action) => this.#act(action))
  );
  readonly #rules: MatchRules;
  match: Match;
  finished: Match[] = $state.raw([]);
  phase: 'ready' | 'playing' | 'paused' | 'roundOver' | 'results' = $state('paused');
  /** Why the computer cannot think, if it cannot. */
  error: unknown = $state.raw();
  readonly wins: number[] = $derived(
    SEATS.map((seat) => this.finished.filter(({ winner }) => winner === seat).length)
  );
  readonly decided: boolean = $derived(Math.max(...this.wins) >= this.firstTo);
  #computer?: Computer;
  #stop?: () => void;

  /** With no `seed`, one is drawn. Each round takes the next. */
  constructor(readonly seed?: number) {
    const { matchColours: colours, startRate, marginStart } = settings;
    this.#rules = { seed: seed ?? randomSeed(), colours, startRate, marginStart };
    this.match = $state.raw(this.#newRound());
  }

  get names(): Both<string> {
    return this.opponent === 'friend' ? [t.player(1), t.player(2)] : [t.you, t.opponents[this.opponent]];
  }

  resume(): void {
    if (this.phase !== 'paused') return;
    let wait = READY_FRAMES;
    this.phase = 'ready';
    this.#stop = runFrames(
      () => {
        if (this.phase === 'playing') return this.#frame();
        if (--wait) return;
        for (const controller of this.controllers) controller.forgetTaps();
        this.phase = 'playing';
      },
      () => this.pause()
    );
  }

  pause(): void {
    if (this.phase === 'ready' || this.phase === 'playing') this.#halt('paused');
  }

  /** After a round: the next one, or the results. */
  carryOn(): void {
    if (this.decided) return this.#halt('results');
    this.match = this.#newRound();
    this.phase = 'paused';
    this.resume();
  }

  quit(): void {
    if (this.match.winner === undefined) this.finished = [...this.finished, this.match];
    this.#halt('results');
  }

  #halt(phase: Bout['phase']): void {
    this.#stop?.();
    this.phase = phase;
  }

  #newRound(): Match {
    const seed = (this.#rules.seed + this.finished.length) % SEED_COUNT;
    const fail = (error: unknown): never[] => {
      this.error = error;
      this.pause();
      return [];
    };
    if (this.opponent !== 'friend')
      this.#computer = new Computer(1, this.opponent, (question) => search('decide', question).catch(fail));
    return newMatch({ ...this.#rules, seed }, [
      currentHandling(),
      this.#computer ? DEFAULT_HANDLING : currentHandling()
    ]);
  }

  #frame(): void {
    const before = this.match;
    const [first, second] = this.controllers.map((controller) => controller.sample());
    this.match = tickMatch(before, [first, this.#computer?.input(before) ?? second]);
    for (const seat of SEATS) this.#sound(before, seat);
    if (this.match.winner === undefined) return;
    this.finished = [...this.finished, this.match];
    this.#halt('roundOver');
    if (this.match.winner === 0 || !this.#computer) sounds.success();
  }

  #sound(before: Match, seat: Seat): void {
    const [was, is] = [before, this.match].map(({ sides }) => sides[seat].player);
    if (this.controllers[seat]) soundOfFrame(was, is);
    if (is.scenes[0] !== was.scenes[0] && is.scenes[0]?.popping) sounds.link(is.scenes[0].link!.number);
  }

  #act(action: Action): void {
    if (action !== 'pause') return;
    if (this.phase === 'roundOver') this.carryOn();
    else if (this.phase === 'paused') this.resume();
    else this.pause();
  }
}

/** Outlives the page, so that a match and its results are still there after a visit to the sandbox. */
class CurrentBout {
  bout: Bout | undefined = $state.raw();

  start(seed?: number): void {
    this.bout = new Bout(seed);
    this.bout.resume();
  }
}

export const current = new CurrentBout();
