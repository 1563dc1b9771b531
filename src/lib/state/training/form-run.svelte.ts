import * as v from 'valibot';
import { TRAINING_RULES } from '$lib/training/rules.ts';
import {
  follower,
  stepOf,
  type FormPhase,
  type FormProgress,
  type FormStep
} from '$lib/training/forms/form-build.ts';
import type { Family, Form } from '$lib/reading/forms.ts';
import { makeChapter } from '$lib/study/study.ts';
import { growthOf, seedWithTail } from '$lib/training/forms/tails.ts';
import type { Verdict } from '$lib/training/puzzles/verdict.ts';
import { Query } from '../query.svelte.ts';
import { Exercise, type ExerciseOptions, type TrainingServices } from './exercise.svelte.ts';

/** `passed` counts the stages that the player has gone on from. */
const OwnSchema = v.object({ passed: v.optional(v.picklist([0, 1, 2]), 0) });

interface FormOptions extends ExerciseOptions {
  /** The form that the tail drill starts from. Without it, the seed decides. */
  dealt?: Form;
}

/** A form or a tail, built stage by stage. */
export class FormRun extends Exercise<{ passed: number }> {
  readonly task: FormStep = $derived.by(() => stepOf(this.family, this.seed));
  readonly #follow = $derived(follower(this.task));
  readonly build: FormProgress = $derived(this.#follow(this.session.turns));
  /** The stage being built, or the one just finished. */
  readonly stage: FormPhase = $derived(this.task.stages[this.build.done - Number(this.verdict === 'solved')]);
  /** How the base fires, once it stands. */
  readonly growth = $derived.by(() => {
    const { field, plan } = this.build;
    return plan.missing ? undefined : (growthOf(field, plan.layout) ?? growthOf(field, plan.layout, 3));
  });
  readonly #offers = new Query(this.services.search, 'addLink', () => {
    const picked = this.growth?.trigger;
    if (!picked || !this.services.settings.formGuide || this.verdict !== 'playing') return;
    return { field: this.build.field, picked, rules: TRAINING_RULES, colours: this.task.palette };
  });
  /** One way to add the link that this stage asks for. */
  readonly offer = $derived(
    this.#offers.answer?.find(({ end }) => (end === 'front') === (this.stage === 'turn'))
  );

  constructor(
    private readonly family: Family | 'tail',
    services: TrainingServices,
    private readonly options: FormOptions = {}
  ) {
    const { dealt } = options;
    super(
      {
        ...options,
        name: `form.${family === 'tail' ? (dealt ? `tail.${dealt.id}` : family) : family.id}`,
        suit: dealt && ((seed) => seedWithTail(dealt, seed)),
        own: OwnSchema,
        setup: (seed) => makeChapter({ field: stepOf(family, seed).field, deal: { seed, colours: 4 } })
      },
      services
    );
    $effect(() => {
      if (this.verdict === 'solved') return;
      const timer = setInterval(() => this.tick(), 1000);
      return () => clearInterval(timer);
    });
  }

  goOn(): void {
    this.own.passed = this.build.done;
  }

  /** A pair that had no place was left none by the move before it, so both are taken back. */
  takeBack(): void {
    if (this.build.fault?.kind === 'noPlace') this.session.undo();
    this.session.undo();
  }

  override retry(): void {
    this.start(this.seed);
  }

  /** Whoever leaves a finished build or a judged tail wants a new one. An earlier stage may still be gone on from. */
  protected override isKept(leaving: boolean): boolean {
    const isOver =
      this.family === 'tail' ? this.verdict !== 'playing' : this.build.done === this.task.stages.length;
    return !leaving || !isOver;
  }

  protected judge(): Verdict {
    return this.build.fault ? 'failed' : this.build.done > this.own.passed ? 'solved' : 'playing';
  }

  protected report(ok: boolean): void {
    const { family } = this;
    const { moves, splits } = this.session.position;
    for (const stage of ok ? this.task.stages.slice(0, this.build.done) : [this.stage]) {
      if (!this.count(ok, stage)) continue;
      const item =
        family === 'tail'
          ? (this.options.dealt?.id ?? family)
          : stage === 'base'
            ? family.id
            : `${family.id}.${stage}`;
      this.record(ok, { kind: family === 'tail' ? family : 'form', item }, { moves, splits });
    }
  }
}
