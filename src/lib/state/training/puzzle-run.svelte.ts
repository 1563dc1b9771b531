import * as v from 'valibot';
import { pairMove } from '$lib/engine/move.ts';
import type { Placement } from '$lib/engine/pair.ts';
import { BUTTONS } from '$lib/game/input.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import { setupOf, type Chapter } from '$lib/study/study.ts';
import { goalOf } from '$lib/study/task.ts';
import type { Item } from '$lib/training/progress/schedule.ts';
import { puzzleId } from '$lib/training/puzzles/puzzle-id.ts';
import { triggerOf, type SolutionTrigger } from '$lib/training/puzzles/solution.ts';
import { puzzleVerdict, type Judging, type Verdict } from '$lib/training/puzzles/verdict.ts';
import { Query } from '../query.svelte.ts';
import { Exercise, type ExerciseOptions, type TrainingServices } from './exercise.svelte.ts';

const HINTS = ['trigger', 'first', 'solution'] as const;
const TAKING_OVER: readonly Action[] = [...BUTTONS, 'undo', 'retry'];
const MILLISECONDS_A_MOVE = 700;

export interface PuzzleOptions extends ExerciseOptions {
  chapter: Chapter;
  /** Without one, nothing is recorded. */
  item?: Item;
  /** In place of the chapter's goal and the solver. */
  custom?: Judging;
  /** The player has met the goal by their own hand, with or without hints. */
  onsolved?: () => void;
}

/** A puzzle, with hints in steps. Showing the solution is a miss, and no success counts after it. */
export class PuzzleRun extends Exercise<{ id: string; shown: boolean }> {
  /** How many hints were asked for. */
  level: number = $state(0);
  /** The solution is playing itself out. */
  showing: boolean = $state(false);
  readonly shown: boolean = $derived(this.own.shown);
  readonly solver = new Query(this.services.search, 'solve', () => {
    const { sides, rules } = this.options.chapter;
    const goal = goalOf(this.options.chapter);
    const [{ field, queue }] = sides;
    return this.level && !this.options.custom ? { field, queue, goal, rules, limit: 1 } : undefined;
  });
  readonly solution: Placement[] | undefined = $derived.by(
    () => this.options.custom?.solution ?? this.solver.answer?.[0]
  );
  readonly trigger: SolutionTrigger | undefined = $derived.by(() =>
    this.level && this.solution ? triggerOf(this.options.chapter, this.solution) : undefined
  );
  readonly nextHint = $derived(HINTS[Math.min(this.level, HINTS.length - 1)]);
  #unsolvable = false;

  constructor(
    private readonly options: PuzzleOptions,
    services: TrainingServices
  ) {
    const { chapter, item, commands } = options;
    const id = puzzleId(chapter);
    const name = `puzzle.${item?.kind ?? 'unrecorded'}`;
    const own = v.object({ id: v.optional(v.literal(id), id), shown: v.optional(v.boolean(), false) });
    // Version 1 kept only which puzzle's solution was shown.
    if (services.tab.read('shown') === id) {
      services.tab.write(name, { id, shown: true, clean: false, seed: 0, moves: [], seconds: 0 });
      services.tab.write('shown', null);
    }
    super({ name, item, commands, own, setup: () => chapter }, services);
    // After a verdict, a reload is a way to start again.
    if (this.firstOk !== undefined) this.retry();
    const { session } = this;
    $effect(() => {
      const placement = this.showing && session.atRest && this.solution?.[this.moves.length];
      if (!placement) return;
      const timer = setTimeout(() => session.play(pairMove(placement)), MILLISECONDS_A_MOVE);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      if (this.#unsolvable || this.solver.answer?.length !== 0) return;
      this.#unsolvable = true;
      if (item) services.progress.dismiss(item);
    });
  }

  protected override act(action: Action): void {
    if (TAKING_OVER.includes(action)) this.showing = false;
    if (action === 'hint') this.#hint();
    super.act(action);
  }

  protected override isKept(leaving: boolean): boolean {
    return !leaving;
  }

  protected judge(): Verdict {
    const { chapter, custom } = this.options;
    return (
      custom?.judge(this.session.turns) ??
      puzzleVerdict(setupOf(chapter), goalOf(chapter)!, this.session.turns)
    );
  }

  protected report(solved: boolean): void {
    const ok = solved && !this.shown;
    if (this.count(ok) && !this.#unsolvable) this.record(ok);
    if (solved && !this.showing) this.options.onsolved?.();
  }

  #hint(): void {
    if (this.level && !this.solution) return;
    this.showing = ++this.level >= HINTS.length;
    if (this.level > 1) this.retry();
    // With one pair, the first move is the whole solution.
    if (this.level < HINTS.length - Number(this.solution?.length === 1) || this.hasCounted(true)) return;
    this.own.shown = true;
    this.tick();
    this.report(false);
  }
}
