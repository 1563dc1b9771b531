import * as v from 'valibot';
import type { Action } from '$lib/platform/input/bindings.ts';
import { START_VIEW, makeStudy } from '$lib/study/study.ts';
import { treeOfLine } from '$lib/study/tree.ts';
import {
  follower,
  stepOf,
  type FormProgress,
  type FormPhase,
  type FormStep
} from '$lib/training/forms/form-build.ts';
import type { Family } from '$lib/reading/forms.ts';
import type { Verdict } from '$lib/training/puzzles/verdict.ts';
import { Exercise } from './exercise.svelte.ts';
import { KEPT_LINE, placementsOf } from './kept-line.ts';
import type { SessionServices } from '../play/session.svelte.ts';

/** What a reload comes back to. */
const SavedSchema = v.object({
  ...KEPT_LINE,
  passed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2)),
  recorded: v.array(v.string())
});
export type SavedRun = v.InferOutput<typeof SavedSchema>;

export const newRun = (seed: number): SavedRun => ({
  seed,
  moves: [],
  seconds: 0,
  passed: 0,
  recorded: []
});
export const savedRun = (stored: unknown): SavedRun | undefined =>
  v.is(SavedSchema, stored) ? stored : undefined;

export interface RunServices {
  play: SessionServices;
  stopwatch: () => () => number;
  save: (run: SavedRun) => void;
  record: (stage: FormPhase, result: { ok: boolean; seconds: number; moves: number; splits: number }) => void;
  commands: Partial<Record<Action, () => void>>;
}

/** One try at a form or a tail, from its first pair. Make one while a component initialises. */
export class FormRun {
  readonly task: FormStep;
  readonly exercise: Exercise;
  readonly build: FormProgress;
  /** The stage being built, or the one just finished. */
  readonly stage: FormPhase;
  seconds: number = $state(0);
  /** The stages that the player has gone on from. */
  #passed: number = $state(0);
  #recorded: string[] = $state([]);
  #lap: () => number;

  constructor(
    family: Family | 'tail',
    saved: SavedRun,
    private readonly services: RunServices
  ) {
    const { seed } = saved;
    this.task = stepOf(family, seed);
    this.seconds = saved.seconds;
    this.#passed = saved.passed;
    this.#recorded = saved.recorded;
    this.#lap = services.stopwatch();

    const follow = follower(this.task);
    const tree = treeOfLine(saved.moves.map((placement) => ({ placement })));
    const view = { ...START_VIEW, node: tree.length };
    const verdictOf = ({ fault, done }: FormProgress): Verdict =>
      fault ? 'failed' : done > this.#passed ? 'solved' : 'playing';
    this.exercise = new Exercise(
      makeStudy({ field: this.task.field, deal: { seed, colours: 4 }, tree, view }),
      services.play,
      (turns) => verdictOf(follow(turns)),
      (ok) => this.#report(ok),
      services.commands
    );
    const { session } = this.exercise;
    this.build = $derived(follow(session.turns));
    this.stage = $derived(this.task.stages[this.build.done - Number(this.exercise.verdict === 'solved')]);

    $effect(() => {
      services.save({
        seed,
        moves: placementsOf(session.turns),
        seconds: this.seconds,
        passed: this.#passed,
        recorded: this.#recorded
      });
    });
    $effect(() => {
      if (this.exercise.verdict === 'solved') return;
      this.#lap = services.stopwatch();
      const timer = setInterval(() => this.#tick(), 1000);
      return () => clearInterval(timer);
    });
  }

  goOn(): void {
    this.#passed = this.build.done;
  }

  #tick(): void {
    this.seconds = Math.round((this.seconds + this.#lap()) * 10) / 10;
    this.#lap = this.services.stopwatch();
  }

  /** A stage counts once as missed and once as built, however often its last move is taken back. */
  #report(ok: boolean): void {
    const { done } = this.build;
    const stages = ok ? this.task.stages.slice(0, done) : [this.stage];
    const fresh = stages.filter(
      (stage) => ![ok, true].some((as) => this.#recorded.includes(`${stage} ${as}`))
    );
    if (fresh.length) this.#tick();
    const { moves, splits } = this.exercise.session.position;
    for (const stage of fresh) this.services.record(stage, { ok, seconds: this.seconds, moves, splits });
    this.#recorded = [...this.#recorded, ...fresh.map((stage) => `${stage} ${ok}`)];
  }
}
