import * as v from 'valibot';
import type { TrainingServices } from './exercise.svelte.ts';

/** Earlier releases kept one lesson at a time, under this name. */
const SHARED_NAME = 'lesson';

/** The place in a lesson and its solved tasks, which the tab keeps until it is finished. Make one while a component initialises. */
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
    const name = `lesson.${id}`;
    const KeptSchema = v.object({ id: v.literal(id), at: v.number(), solved: v.array(v.number()) });
    for (const source of [SHARED_NAME, name]) {
      const kept = tab.read(source);
      if (!v.is(KeptSchema, kept)) continue;
      [this.at, this.#solved] = [kept.at, kept.solved];
      if (source === SHARED_NAME) tab.write(source, null);
    }
    const seconds = stopwatch();
    this.#finish = () => progress.record({ kind: 'lesson', item: id, ok: true, seconds: seconds() });
    this.step = $derived(steps.at(this.at));
    this.unsolved = $derived(
      [...steps.keys()].filter((at) => steps[at].kind !== 'slide' && !this.#solved.includes(at))
    );
    $effect(() => {
      // Whoever reaches the end with only some tasks solved comes back to the first that is left.
      const at = this.step ? this.at : this.#solved.length ? this.unsolved.at(0) : undefined;
      tab.write(name, at === undefined ? null : { id, at, solved: this.#solved });
    });
  }

  readonly move = (by: number): void => void (this.at = Math.max(0, this.at + by));

  readonly solve = (): void => {
    if (!this.unsolved.includes(this.at)) return;
    this.#solved.push(this.at);
    if (!this.unsolved.length) this.#finish();
  };
}
