import { untrack } from 'svelte';
import type { Seat } from '$lib/engine/seat.ts';
import { addChapters, hasRoomFor } from '$lib/study/commands/guide-commands.ts';
import { setTask } from '$lib/study/commands/task-commands.ts';
import type { ScenarioTask, Task } from '$lib/study/task.ts';
import { isScenario, type Scenario } from '$lib/training/scenarios/scenario.ts';
import { playedFrom, scenarioFrom, takeOverAt } from '$lib/training/scenarios/setting.ts';
import { Query, type Search } from '../query.svelte.ts';
import type { OpenStudy } from '../study/open-study.svelte.ts';
import type { MatchPlayback } from './match-playback.svelte.ts';

/** An author's work on the scenario of the match in view. Make one while a component initialises. */
export class ScenarioSetting {
  readonly scenario: Scenario | undefined;
  readonly winnable: Query<'winnable'>;
  /** The way that was found is not the one that the task holds. */
  readonly hasNewWay: boolean;
  /** The task as the author has just set it. Its solution will join it in the same step of undo. */
  #unsolved: { task?: Task } | undefined = $state.raw();

  constructor(
    private readonly open: OpenStudy,
    private readonly playback: MatchPlayback,
    search: Search
  ) {
    this.scenario = $derived(isScenario(open.chapter) ? open.chapter : undefined);
    this.winnable = new Query(
      search,
      'winnable',
      () =>
        this.scenario && {
          scenario: { ...this.scenario, title: '', note: '' },
          played: playedFrom(playback.timeline, this.scenario.task)
        }
    );
    this.hasNewWay = $derived(
      JSON.stringify(this.winnable.answer?.solution) !== JSON.stringify(this.scenario?.task.solution)
    );
    $effect(() => {
      if (this.winnable.answer && this.#unsolved && this.#unsolved.task === this.scenario?.task)
        untrack(() => this.keepWay());
    });
  }

  canBegin(seat: Seat): boolean {
    const { timeline, instant } = this.playback;
    return takeOverAt(timeline, seat, instant) !== undefined && hasRoomFor(this.open.study, 1);
  }

  /** Sets a scenario from the instant in view: on this chapter, or `cut` out into the next. */
  begin(seat: Seat): 'set' | 'cut' {
    const { open, playback } = this;
    playback.pause();
    const from = takeOverAt(playback.timeline, seat, playback.instant)!;
    const { scenario, isCut } = scenarioFrom(open.chapter, playback.timeline, seat, from);
    this.#awaitWay((gesture) =>
      isCut ? open.runOnWhole(addChapters([scenario]), gesture) : open.run(setTask(scenario.task), gesture)
    );
    playback.seek(scenario.task.from);
    return isCut ? 'cut' : 'set';
  }

  change(task: ScenarioTask): void {
    this.#awaitWay((gesture) => this.open.run(setTask(task), gesture));
  }

  remove(): void {
    this.open.run(setTask(undefined));
  }

  keepWay(): void {
    const { solution } = this.winnable.answer!;
    this.open.run(setTask({ ...this.scenario!.task, solution }), this.#unsolved);
    this.#unsolved = undefined;
  }

  #awaitWay(change: (gesture: object) => void): void {
    const gesture: { task?: Task } = {};
    change(gesture);
    gesture.task = this.open.chapter.task;
    this.#unsolved = gesture;
  }
}
