import * as v from 'valibot';
import type { TrainingServices } from './exercise.svelte.ts';

/** The place in a lesson, which outlives a reload until the end is reached. Make one while a component initialises. */
export class LessonRun<Step extends { kind: string }> {
  at: number = $state(0);
  #solved: number[] = $state([]);
  readonly step: Step | undefined;
  /** The tasks and questions that are left, by their place. */
  readonly unsolved: number[];
  readonly #finish: () => void;

  constructor(
    { id, steps }: { id: string; steps: readonly Step[] },
    { tab, progress, stopwatch }: TrainingServices
  ) {
    const kept = tab.read('lesson');
    if (v.is(v.object({ id: v.literal(id), at: v.number(), solved: v.array(v.number()) }), kept))
      [this.at, this.#solved] = [kept.at, kept.solved];
    const seconds = stopwatch();
    this.#finish = () => progress.record({ kind: 'lesson', item: id, ok: true, seconds: seconds() });
    this.step = $derived(steps.at(this.at));
    this.unsolved = $derived(
      [...steps.keys()].filter((at) => steps[at].kind !== 'slide' && !this.#solved.includes(at))
    );
    $effect(() => tab.write('lesson', this.step ? { id, at: this.at, solved: this.#solved } : null));
  }

  readonly move = (by: number): void => void (this.at = Math.max(0, this.at + by));

  readonly solve = (): void => {
    if (!this.unsolved.includes(this.at)) return;
    this.#solved.push(this.at);
    if (!this.unsolved.length) this.#finish();
  };
}
