import type { Input } from '$lib/game/input.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import type { Attempt } from '$lib/training/progress/progress.ts';
import { bestRun, ranking } from '$lib/training/sprint/bests.ts';
import { inputsOf, readRun, runText, withInput, type Run } from '$lib/training/sprint/run.ts';
import {
  hundredths,
  isPlayedOut,
  replaySprint,
  tickSprint,
  timeOf,
  type Sprint
} from '$lib/training/sprint/sprint.ts';
import { READY_FRAMES, type RealTimeServices } from '../play/real-time.svelte.ts';
import { soundOfFrame, soundOfLink } from '../play/frame-sounds.ts';
import type { TrainingServices } from './exercise.svelte.ts';

type SprintServices = RealTimeServices & Pick<TrainingServices, 'progress' | 'tab' | 'randomSeed'>;

/** Timed builds of one length, beside the best run on the same pairs. The tab keeps the run in hand over a reload. */
export class SprintRace {
  readonly controller: Controller;
  phase: 'waiting' | 'ready' | 'playing' | 'paused' | 'over' = $state('waiting');
  run: Run = $state.raw()!;
  sprint: Sprint = $state.raw()!;
  /** The best earlier run on these pairs, and where it stands now. */
  ghostRun: Run | undefined = $state.raw();
  ghost: Sprint | undefined = $state.raw();
  /** In frames. */
  readonly ghostTime: number | undefined = $derived.by(
    () => this.ghostRun && timeOf(replaySprint(this.links, this.ghostRun))
  );
  readonly #ranking: Attempt[] = $derived.by(() => ranking(this.services.progress.attempts, this.links));
  /** The personal best apart from this run, in seconds. Another tab may better it at any time. */
  readonly timeToBeat: number | undefined = $derived.by(() => this.#otherThan(this.run).at(0)?.seconds);
  #ghostInputs: Input[] = [];
  #stop?: () => void;

  constructor(
    readonly links: number,
    private readonly services: SprintServices
  ) {
    this.controller = new Controller(services.settings, (action) => this.#act(action));
    const kept = readRun(Object(services.tab.read(this.#name)).run);
    this.#load(kept ?? this.#newRun(this.bestSeed ?? services.randomSeed()));
  }

  /** The pairs of the personal best. */
  get bestSeed(): number | undefined {
    return bestRun(this.#ranking)?.seed;
  }

  /** Gives up the run in hand, and waits at the start of these pairs or others. */
  reset(seed: number = this.run.seed): void {
    this.#stop?.();
    this.#load(this.#newRun(seed));
  }

  deal(): void {
    this.reset(this.services.randomSeed());
  }

  start(): void {
    this.reset();
    this.controller.releaseAll();
    this.#go();
  }

  /** Once the last pair is down, this skips the rest of its chain. */
  pause(): void {
    if (this.phase !== 'ready' && this.phase !== 'playing') return;
    this.#stop?.();
    this.phase = this.sprint.end ? 'over' : 'paused';
    this.#keep();
  }

  resume(): void {
    if (this.phase === 'paused') this.#go();
  }

  get #name(): string {
    return `sprint.${this.links}`;
  }

  #otherThan(run: Run): Attempt[] {
    const text = runText(run);
    return this.#ranking.filter((attempt) => attempt.run !== text);
  }

  #newRun(seed: number): Run {
    const { repeatDelay, repeatEvery, onePressQuickTurn } = this.services.settings;
    return { seed, handling: { repeatDelay, repeatEvery, onePressQuickTurn }, inputs: '' };
  }

  #load(run: Run): void {
    this.run = run;
    this.sprint = replaySprint(this.links, run);
    this.ghostRun = bestRun(this.#otherThan(run), run.seed);
    this.#ghostInputs = this.ghostRun ? inputsOf(this.ghostRun) : [];
    this.ghost = this.ghostRun && replaySprint(this.links, this.ghostRun, this.sprint.frame);
    this.phase = this.sprint.end ? 'over' : run.inputs ? 'paused' : 'waiting';
    this.#keep();
  }

  #keep(): void {
    this.services.tab.write(this.#name, { run: runText(this.run) });
  }

  #go(): void {
    let wait = READY_FRAMES;
    this.phase = 'ready';
    this.#stop = this.services.runFrames(
      () => {
        if (this.phase === 'playing') return this.#frame();
        if (--wait) return;
        this.controller.forgetTaps();
        this.phase = 'playing';
      },
      () => this.pause()
    );
  }

  #frame(): void {
    const { sprint: before, services } = this;
    const input = this.controller.sample();
    this.sprint = tickSprint(before, input);
    this.ghost &&= tickSprint(this.ghost, this.#ghostInputs[before.frame]);
    if (!before.end) {
      this.run = withInput(this.run, input);
      if (this.sprint.end) this.#finish();
    }
    soundOfFrame(services.sounds, before.player, this.sprint.player);
    soundOfLink(services.sounds, before.player, this.sprint.player);
    if (!isPlayedOut(this.sprint)) return;
    this.pause();
    if (this.sprint.end!.ending === 'won') services.sounds.success();
  }

  /** As the last pair locks, so that leaving during its chain loses nothing. */
  #finish(): void {
    const { end, player } = this.sprint;
    this.#keep();
    if (end!.ending !== 'won') return;
    const { moves, splits } = player.position;
    this.services.progress.record({
      kind: 'sprint',
      item: String(this.links),
      ok: true,
      seconds: hundredths(end!.frame) / 100,
      moves,
      splits,
      ...(end!.frame < (this.ghostTime ?? Infinity) && { run: runText(this.run) })
    });
  }

  #act(action: Action): void {
    if (action === 'retry') this.start();
    else if (action === 'deal') this.deal();
    else if (action !== 'pause') return;
    else if (this.phase === 'waiting') this.start();
    else if (this.phase === 'paused') this.resume();
    else this.pause();
  }
}
