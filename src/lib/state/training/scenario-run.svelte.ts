import { untrack } from 'svelte';
import { SPAWN, type Pose } from '$lib/engine/movement.ts';
import type { Placement } from '$lib/engine/pair.ts';
import type { Seat } from '$lib/engine/seat.ts';
import { BUTTONS, type Button } from '$lib/game/input.ts';
import type { Match } from '$lib/game/match.ts';
import type { Player } from '$lib/game/player.ts';
import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import { poseAt } from '$lib/match/flight.ts';
import { matchAt, pairInHand } from '$lib/match/timeline.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import { aftermath } from '$lib/training/scenarios/aftermath.ts';
import { judge, judgeNext, type Play } from '$lib/training/scenarios/judge.ts';
import { liveMatch, startLive, tickLive, type Live } from '$lib/training/scenarios/live.ts';
import { untimed, type PlayerMove, type Scenario } from '$lib/training/scenarios/scenario.ts';
import { soundOfFrame } from '../play/frame-sounds.ts';
import { soundLinksOf } from '../play/link-sounds.svelte.ts';
import type { RealTimeServices } from '../play/real-time.svelte.ts';
import { steer, steerTo } from '../play/steering.ts';
import { Reel } from './reel.svelte.ts';
import { isScenarioTry, type ScenarioTry } from './scenario-try.ts';

const LEAD_IN_FRAMES = 3 * FRAMES_PER_SECOND;
const FRAMES_A_COUNT = 40;
const COUNT_FRAMES = 3 * FRAMES_A_COUNT;
/** How long a field stands still: to be seen before it moves, and to be read after a miss. */
const GLANCE_FRAMES = 45;
const READING_FRAMES = 4 * FRAMES_PER_SECOND;

export interface ScenarioServices extends Pick<RealTimeServices, 'settings' | 'sounds' | 'runFrames'> {
  stopwatch: () => () => number;
}

export interface ScenarioOptions {
  scenario: Scenario;
  inRealTime?: boolean;
  /** The solution's moves are shown from the start, at no cost. */
  guided?: boolean;
  /** Where the try outlives a reload. */
  memory?: { read: () => unknown; write: (kept: ScenarioTry | null) => void };
  /** Hears the try's first miss, its first win, and its first win in real time. A hint is a miss. */
  oncounted?: (verdict: { ok: boolean; seconds: number; live?: true }) => void;
  /** Hears every win. */
  onsolved?: () => void;
  onnext?: () => void;
  /** A miss is not followed by the way that works, until that is asked for. */
  hidesWay?: boolean;
  /** These hear every verdict, every hint of one move, and every showing of the way. */
  onjudged?: (play: Play) => void;
  onhint?: () => void;
  onway?: () => void;
}

/**
 * With no clock, `thinking` and `moving` take turns after the `leadIn`. In real time it is `ready`, `running` or `paused`.
 * From the verdict on it is `judged`, and `way` while the fields show a way that works.
 */
type Phase = 'leadIn' | 'thinking' | 'moving' | 'ready' | 'running' | 'paused' | 'judged' | 'way';

/** The aftermath, up to an instant at which no puyo of the opponent's hangs in the air. */
function endingOf(scenario: Scenario, play: Play): ReturnType<typeof aftermath> {
  const { timeline, until } = aftermath(scenario, play);
  const begun = timeline.moves.filter(({ landed }) => landed <= until);
  return { timeline, until: Math.max(until, ...begun.map(({ ended }) => ended)) };
}

/** One try at a scenario, with no clock or in real time. Make one while a component initialises. */
export class ScenarioRun {
  readonly scenario: Scenario;
  readonly seat: Seat;
  readonly controller: Controller;
  readonly reel: Reel;
  /** The scenario before any move. */
  readonly start: Play;
  /** The player's moves, judged as soon as they are made. */
  play: Play;
  /** As far as the fields have shown: of `play`, or of the way that works. */
  shown: Play;
  phase: Phase = $state('moving');
  inRealTime: boolean = $state(false);
  /** 3, 2, 1 before real time runs. */
  count: number = $state(0);
  readonly match: Match;
  readonly player: Player;
  /** Where the player's pair is, when neither the timeline nor real time says. */
  readonly pose: Pose | undefined;
  /** The solution's move for the pair in hand, while that is shown. */
  readonly hint: Placement | undefined;
  readonly hasWon: boolean;
  #held: Pose | undefined = $state.raw();
  #live: Live | undefined = $state.raw();
  #hintedAt: number | undefined = $state();
  #counted: ScenarioTry['counted'] = $state.raw([]);
  #stopClock?: () => void;
  readonly #seconds: () => number;

  constructor(
    private readonly options: ScenarioOptions,
    private readonly services: ScenarioServices
  ) {
    const { scenario, memory, guided } = options;
    const { seat, solution } = scenario.task;
    const stored = memory?.read();
    const kept = isScenarioTry(stored) ? stored : undefined;
    const lap = services.stopwatch();
    this.scenario = scenario;
    this.seat = seat;
    this.controller = new Controller(services.settings, (action) => this.#act(action));
    this.start = judge(scenario, []);
    this.reel = new Reel(this.start.timeline, services);
    this.play = $state.raw(this.start);
    this.shown = $state.raw(this.start);
    this.match = $derived(
      this.#live ? liveMatch(this.#live) : matchAt(this.reel.timeline, this.reel.instant)
    );
    this.player = $derived(this.match.sides[seat].player);
    this.pose = $derived(this.#poseInView());
    this.hasWon = $derived(this.#counted.some((verdict) => verdict !== 'miss'));
    this.hint = $derived.by(() => {
      const made = this.shown.moves.length;
      if (this.phase === 'way') return this.player.falling ? solution[made] : undefined;
      const isDue = guided ? this.#movesOnTheWay() === made : this.#hintedAt === made;
      return this.phase === 'thinking' && isDue ? solution[made] : undefined;
    });
    this.#seconds = () => Math.round(((kept?.seconds ?? 0) + lap()) * 10) / 10;
    this.#counted = kept?.counted ?? [];
    this.inRealTime = kept?.inRealTime ?? options.inRealTime ?? false;
    this.#goTo(kept?.moves ?? []);

    $effect(() => untrack(() => void (this.play.moves.length || this.#leadIn())));
    $effect(() => {
      const { inRealTime, play } = this;
      memory?.write({
        version: 1,
        moves: play.moves,
        inRealTime,
        seconds: this.#seconds(),
        counted: this.#counted
      });
    });
    soundLinksOf(() => this.match, services.sounds);
    $effect(() => () => {
      this.#halt();
      memory?.write(null);
    });
  }

  /** Takes every move back, within the same try. */
  retry(): void {
    this.#goTo([]);
    if (this.inRealTime) this.resume();
  }

  takeBack(): void {
    if (!this.inRealTime) this.#goTo(this.play.moves.slice(0, -1));
  }

  setRealTime(on: boolean): void {
    this.inRealTime = on;
    this.retry();
  }

  pointAt(column: number): void {
    if (this.phase === 'thinking' && this.#held!.column !== column)
      this.#held = steerTo(this.player.position.field, this.#held!, column);
  }

  pause(): void {
    if (this.phase !== 'ready' && this.phase !== 'running') return;
    this.#halt();
    this.phase = 'paused';
  }

  resume(): void {
    if (this.phase !== 'paused') return;
    let wait = COUNT_FRAMES;
    this.phase = 'ready';
    this.count = 3;
    this.#stopClock = this.services.runFrames(
      () => {
        if (this.phase === 'running') return this.#frame();
        // The lead-in plays under the count, and ends with it.
        if (this.scenario.task.from - this.reel.instant >= wait) this.#frame();
        this.count = Math.ceil(--wait / FRAMES_A_COUNT);
        if (wait) return;
        this.controller.forgetTaps();
        this.phase = 'running';
      },
      () => this.pause()
    );
  }

  /** Plays the solution from the start, with a stop before each move. */
  showWay(): void {
    const { scenario, reel } = this;
    const moves = untimed(scenario.task.solution);
    if (!moves.length) return;
    this.#halt();
    this.#count(false);
    this.options.onway?.();
    this.phase = 'way';
    this.#live = this.#held = undefined;
    const { timeline, until } = endingOf(scenario, judge(scenario, moves));
    const goOn = (shown: Play): void => {
      this.shown = shown;
      const made = shown.moves.length;
      if (shown.verdict !== 'playing' || made === moves.length) return reel.play(until);
      const next = judgeNext(scenario, shown, moves[made]);
      if (next === shown) return;
      reel.play(next.now, () => goOn(next), GLANCE_FRAMES);
    };
    reel.show(timeline, scenario.task.from);
    goOn(this.start);
  }

  /** Whether the next hint is the whole way, and not one move of it. */
  get hintsWay(): boolean {
    return this.hint !== undefined || this.inRealTime || this.phase === 'judged' || this.phase === 'way';
  }

  #askHint(): void {
    if (this.hintsWay) return this.showWay();
    if (!this.scenario.task.solution.length || this.play.verdict !== 'playing') return;
    this.#count(false);
    this.#goTo(this.play.moves.slice(0, this.#movesOnTheWay()));
    this.#hintedAt = this.play.moves.length;
    this.options.onhint?.();
  }

  /** How many of the first moves left the fields that the solution's leave. */
  #movesOnTheWay(): number {
    const { scenario, seat } = this;
    const landings = ({ timeline }: Play): string[] =>
      timeline.moves
        .filter((move) => move.seat === seat && move.turn.pair && move.landed > scenario.task.from)
        .map(({ turn }) => String(turn.landing.field));
    const own = landings(this.play);
    const way = landings(judge(scenario, untimed(scenario.task.solution.slice(0, own.length))));
    const astray = own.findIndex((field, nth) => field !== way[nth]);
    return astray < 0 ? own.length : astray;
  }

  #act(action: Action): void {
    if (action === 'undo') this.takeBack();
    else if (action === 'retry') this.retry();
    else if (action === 'hint') this.#askHint();
    else if (action === 'deal') this.options.onnext?.();
    else if (action === 'pause') this[this.phase === 'paused' ? 'resume' : 'pause']();
    else if (!this.inRealTime && BUTTONS.includes(action as Button)) this.#press(action as Button);
  }

  #press(button: Button): void {
    if (this.phase === 'leadIn') return this.reel.skip();
    if (this.phase === 'moving') {
      // A drop during a chain only skips it, or a pair would land unseen.
      if (button === 'down' || this.play.verdict === 'playing') this.reel.skip();
      if (button === 'down') return;
    }
    if (this.phase !== 'thinking') return;
    const { sounds, settings } = this.services;
    const held = this.#held!;
    if (button === 'down') {
      const placement = { column: held.column, direction: held.direction };
      sounds.land();
      return this.#playOut(judgeNext(this.scenario, this.play, { placement }));
    }
    this.#held = steer(this.player.position.field, held, button, settings.onePressQuickTurn);
    if (this.#held !== held) sounds[button.startsWith('turn') ? 'turn' : 'shift']();
  }

  /** A dropped pair stays where it was held until the timeline has steered it there. */
  #poseInView(): Pose | undefined {
    const held = this.#held;
    if (this.phase !== 'moving' || !held) return held;
    const { timeline, instant } = this.reel;
    const played = pairInHand(timeline, this.seat, instant)?.played;
    const flying = played && poseAt(played, instant);
    return flying?.column === held.column && flying.direction === held.direction ? flying : held;
  }

  /** Shows the position after these moves at once. */
  #goTo(moves: readonly PlayerMove[]): void {
    const { scenario, reel } = this;
    const play = moves.length ? judge(scenario, moves) : this.start;
    this.#halt();
    this.controller.forgetTaps();
    this.play = this.shown = play;
    this.#live = this.#held = undefined;
    if (play.verdict !== 'playing') {
      const { timeline, until } = endingOf(scenario, play);
      this.phase = 'judged';
      return reel.show(timeline, until);
    }
    const frame = moves.length || !this.inRealTime ? play.now : Math.max(0, play.now - COUNT_FRAMES);
    reel.show(play.timeline, frame);
    if (!this.inRealTime) return this.#think();
    const { repeatDelay, repeatEvery, onePressQuickTurn } = this.services.settings;
    this.#live = { ...startLive(scenario, { repeatDelay, repeatEvery, onePressQuickTurn }, frame), play };
    this.phase = 'paused';
  }

  #leadIn(): void {
    if (this.inRealTime || !this.scenario.task.from) return;
    this.phase = 'leadIn';
    this.#held = undefined;
    this.reel.show(this.start.timeline, Math.max(0, this.start.now - LEAD_IN_FRAMES));
    this.reel.play(this.start.now, () => this.#think(), GLANCE_FRAMES);
  }

  #think(): void {
    this.shown = this.play;
    this.phase = 'thinking';
    this.#held = { ...SPAWN };
  }

  #frame(): void {
    const before = this.player;
    const live = tickLive(this.#live!, this.controller.sample());
    this.#live = live;
    this.play = live.play;
    this.reel.show(live.play.timeline, live.frame);
    soundOfFrame(this.services.sounds, before, this.player);
    if (live.play.verdict !== 'playing') this.#playOut(live.play);
    else if (live.frame >= live.play.now) this.shown = live.play;
  }

  /** Plays a move that was just made, and after a verdict all that follows from it. */
  #playOut(play: Play): void {
    const { reel } = this;
    this.#halt();
    this.play = play;
    this.phase = 'moving';
    this.#live = undefined;
    if (play.verdict === 'playing') {
      reel.show(play.timeline);
      return reel.play(play.now, () => this.#think());
    }
    const won = play.verdict === 'solved';
    const { timeline, until } = endingOf(this.scenario, play);
    this.#count(won);
    this.options.onjudged?.(play);
    if (won) this.options.onsolved?.();
    reel.show(timeline);
    reel.play(play.now, () => {
      this.shown = play;
      this.phase = 'judged';
      this.#held = undefined;
      if (won) this.services.sounds.success();
      const showsWay = !won && !this.options.hidesWay;
      reel.play(until, () => showsWay && reel.play(until, () => this.showWay(), READING_FRAMES));
    });
  }

  #count(ok: boolean): void {
    const live = this.inRealTime;
    const verdict = ok ? (live ? 'liveWin' : 'win') : 'miss';
    if (this.#counted.includes(verdict) || (this.hasWon && verdict !== 'liveWin')) return;
    this.#counted = [...this.#counted, verdict];
    this.options.oncounted?.({ ok, seconds: this.#seconds(), ...(live && { live }) });
  }

  #halt(): void {
    this.#stopClock?.();
    this.reel.stop();
  }
}
