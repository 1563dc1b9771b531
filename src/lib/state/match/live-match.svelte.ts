import { SEATS, forBoth, otherSeat, type Both, type Seat } from '$lib/engine/seat.ts';
import { SEED_COUNT } from '$lib/engine/sequence.ts';
import { DEFAULT_HANDLING } from '$lib/game/input.ts';
import { newMatch, tickMatch, type Match } from '$lib/game/match.ts';
import { recordFrame, replayRecording } from '$lib/game/recording.ts';
import { GAME_TIMING } from '$lib/game/turn-scenes.ts';
import { VERSION_1_TIMING } from '$lib/game/version-1-timing.ts';
import { Computer } from '$lib/search/rival/computer.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import type { MatchRecord } from '$lib/platform/storage/match-record.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import { soundOfFrame, soundOfLink } from '../play/frame-sounds.ts';
import type { Search } from '../query.svelte.ts';
import { READY_FRAMES, type RealTimeServices } from '../play/real-time.svelte.ts';
import { storedStart } from './playing-on.ts';

export interface LiveMatchServices extends RealTimeServices {
  search: Search;
}

const isOver = ({ winner }: Match): boolean => winner !== undefined;
const hasMoves = ({ sides }: Match): boolean => sides.some(({ turns }) => turns.length);

/** A match of rounds, first to N, or one round played on from a chapter. It keeps the settings that it was started with. */
export class LiveMatch {
  /** The first player's seat, and then the other. `controllers` are in this order. */
  readonly seats: Both<Seat>;
  readonly controllers: Controller[];
  match: Match;
  /** The rounds that are over, and one that was ended early if it has any move. */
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

  /** Plays back what `record` holds, and from then on adds to it. `onfinished` hears of each round that joins `finished`. */
  constructor(
    readonly record: MatchRecord,
    private readonly services: LiveMatchServices,
    private readonly onfinished: (round: number) => void
  ) {
    const seat = record.version === 3 ? record.from.seat : 0;
    this.seats = [seat, otherSeat(seat)];
    const rounds = record.recordings.map((recording, round) =>
      replayRecording(this.#newRound(round), recording)
    );
    this.controllers = SEATS.slice(0, this.#computer ? 1 : 2).map(
      () => new Controller(services.settings, (action) => this.#act(action))
    );
    this.match = $state.raw(rounds.at(-1)!);
    this.finished = rounds.filter((round) => isOver(round) || (record.ended && hasMoves(round)));
    if (record.ended) this.phase = 'results';
    else if (isOver(this.match)) this.phase = 'roundOver';
  }

  get isPlayedOn(): boolean {
    return this.record.version === 3;
  }

  get firstTo(): number {
    return this.record.settings.firstTo;
  }

  resume(): void {
    if (this.phase !== 'paused') return;
    let wait = READY_FRAMES;
    this.phase = 'ready';
    this.#stop = this.services.runFrames(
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
    if (this.isPlayedOn) return;
    if (this.decided) return this.quit();
    this.match = this.#newRound(this.record.recordings.push('') - 1);
    this.phase = 'paused';
    this.resume();
  }

  quit(): void {
    if (!isOver(this.match) && hasMoves(this.match)) this.#finishRound();
    this.record.ended = true;
    this.#halt('results');
  }

  /** Takes back `quit`. */
  reopen(): void {
    this.record.ended = false;
    this.finished = this.finished.filter(isOver);
    this.phase = isOver(this.match) ? 'roundOver' : 'paused';
  }

  controllerOf(seat: Seat): Controller | undefined {
    return this.controllers[this.seats.indexOf(seat)];
  }

  #finishRound(): void {
    this.finished = [...this.finished, this.match];
    this.onfinished(this.finished.length - 1);
  }

  #halt(phase: LiveMatch['phase']): void {
    this.#stop?.();
    this.phase = phase;
  }

  /** Each round takes the next seed. */
  #newRound(round: number): Match {
    const {
      opponent,
      character,
      matchColours: colours,
      startRate,
      marginStart,
      ...handling
    } = this.record.settings;
    const fail = (error: unknown): never[] => {
      this.error = error;
      this.pause();
      return [];
    };
    if (opponent !== 'friend')
      this.#computer = new Computer(this.seats[1], { level: opponent, character }, (question) =>
        this.services.search('decide', question).catch(fail)
      );
    const handlings = forBoth((seat) =>
      this.#computer && seat === this.seats[1] ? DEFAULT_HANDLING : handling
    );
    if (this.record.version === 3) {
      const { match } = storedStart(this.record.from);
      const sides = forBoth((seat) => {
        const side = match.sides[seat];
        return { ...side, player: { ...side.player, handling: handlings[seat] } };
      });
      return { ...match, sides };
    }
    const rules = { seed: (this.record.seed + round) % SEED_COUNT, colours, startRate, marginStart };
    const timing = this.record.version === 1 ? VERSION_1_TIMING : GAME_TIMING;
    return newMatch(rules, handlings, timing);
  }

  #frame(): void {
    const before = this.match;
    const inputs = forBoth((seat) => this.controllerOf(seat)?.sample() ?? this.#computer!.input(before));
    const { recordings } = this.record;
    recordings[recordings.length - 1] += recordFrame(inputs);
    this.match = tickMatch(before, inputs);
    for (const seat of SEATS) this.#sound(before, seat);
    if (!isOver(this.match)) return;
    this.#finishRound();
    this.#halt('roundOver');
    if (this.match.winner === this.seats[0] || !this.#computer) this.services.sounds.success();
  }

  #sound(before: Match, seat: Seat): void {
    const [was, is] = [before, this.match].map(({ sides }) => sides[seat].player);
    if (this.controllerOf(seat)) soundOfFrame(this.services.sounds, was, is);
    soundOfLink(this.services.sounds, was, is);
  }

  #act(action: Action): void {
    if (action !== 'pause') return;
    if (this.phase === 'roundOver') this.carryOn();
    else if (this.phase === 'paused') this.resume();
    else this.pause();
  }
}
