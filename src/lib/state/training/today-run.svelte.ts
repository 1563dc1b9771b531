import * as v from 'valibot';
import { dueTasks, planToday, tasksFor, type TodayItem } from '$lib/training/progress/today.ts';
import { THEMES } from '$lib/training/puzzles/theme-names.ts';
import type { TrainingServices } from './exercise.svelte.ts';

const KeptSchema = v.object({
  day: v.number(),
  at: v.number(),
  tasks: v.array(
    v.object({
      kind: v.picklist(['puzzle', 'position', 'opening', 'drill', 'scenario', 'skill']),
      item: v.string(),
      theme: v.optional(v.picklist(THEMES))
    })
  )
});

/** The place in the day's plan. One that is finished, or of another day, is not resumed. Make one while a component initialises. */
export class TodayRun {
  tasks: TodayItem[] = $state.raw([]);
  at: number = $state(0);
  #day: number;

  constructor(private readonly services: TrainingServices) {
    const { tab, dayOf, now } = services;
    const kept = tab.read('today');
    this.#day = dayOf(now());
    if (v.is(KeptSchema, kept) && kept.day === this.#day && kept.at < kept.tasks.length) {
      this.tasks = kept.tasks.flatMap((item) =>
        tasksFor(item).map((task) => ({ ...task, theme: item.theme }))
      );
      this.at = kept.at;
    } else this.plan();
    $effect(() =>
      tab.write('today', v.parse(KeptSchema, { day: this.#day, at: this.at, tasks: this.tasks }))
    );
  }

  get due(): TodayItem[] {
    const { progress, now, dayOf } = this.services;
    return dueTasks(progress.remembered, now(), dayOf);
  }

  plan(): void {
    const { progress, now, dayOf } = this.services;
    this.tasks = planToday(this.due, progress.attempts, now(), dayOf);
    this.at = 0;
    this.#day = dayOf(now());
  }
}
