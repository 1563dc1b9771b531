import { pairMove, placementsOf } from '$lib/engine/move.ts';
import { untrack } from 'svelte';
import * as v from 'valibot';
import type { Placement } from '$lib/engine/pair.ts';
import { BUTTONS, type Button } from '$lib/game/input.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import type { progress } from '$lib/platform/storage/progress.svelte.ts';
import { makeChapter, type Chapter } from '$lib/study/study.ts';
import { ROOT } from '$lib/study/tree.ts';
import { newStudy } from '$lib/study/view.ts';
import type { DayOf, Item } from '$lib/training/progress/schedule.ts';
import type { Verdict } from '$lib/training/puzzles/verdict.ts';
import { Session, type SessionServices } from '../play/session.svelte.ts';
import type { Search } from '../query.svelte.ts';
import { OpenStudy } from '../study/open-study.svelte.ts';
import { KeptTrySchema, TRY_VERSION, upgraded, type KeptTry } from './kept-try.ts';

export interface TrainingServices extends SessionServices {
  search: Search;
  randomSeed: () => number;
  progress: typeof progress;
  /** Storage that lasts until the tab is closed. */
  tab: { read: (name: string) => unknown; write: (name: string, value: object | null) => void };
  stopwatch: () => () => number;
  now: () => number;
  dayOf: DayOf;
}

/** What the page decides: the pairs that its address asks for, and what the keys do that lead elsewhere. */
export interface ExerciseOptions {
  seed?: number;
  commands?: Partial<Record<Action, () => void>>;
}

interface ExercisePlan<Own> extends ExerciseOptions {
  /** The try is kept in the tab under this name. */
  name: string;
  /** What its verdicts are recorded as, if Today can set it. */
  item?: Item;
  /** What this kind of exercise keeps besides. The defaults are those of a new try. */
  own: v.GenericSchema<unknown, Own>;
  setup: (seed: number) => Chapter;
  /** The nearest seed that suits. */
  suit?: (seed: number) => number;
}

/**
 * A session whose moves are judged, one try at a time. A try has a seed, moves, a clock and the verdicts that have
 * counted, and a reload resumes it. Make one while a component initialises.
 */
export abstract class Exercise<Own extends object = object> {
  readonly session: Session;
  readonly controller: Controller;
  readonly moves: Placement[];
  readonly verdict: Verdict;
  /** The verdict, once the chain has played out. */
  readonly outcome: Verdict;
  seed: number = $state(0);
  /** The clock at the last move, or the last `tick`. It stands still while the exercise is solved. */
  seconds: number = $state(0);
  protected own: Own = $state()!;
  #recorded: string[] = $state.raw([]);
  #judgedOn: number | undefined;
  #clock: () => number = () => this.seconds;

  constructor(
    private readonly plan: ExercisePlan<Own>,
    protected readonly services: TrainingServices
  ) {
    const session = new Session(
      new OpenStudy({ identity: { id: 'exercise' }, ...newStudy([makeChapter()]) }),
      services
    );
    this.session = session;
    this.controller = new Controller(services.settings, (action) => this.act(action));
    this.moves = $derived(placementsOf(session.turns));
    this.verdict = $derived(this.judge());
    this.outcome = $derived(session.atRest ? this.verdict : 'playing');
    session.closed = () => this.verdict !== 'playing';
    if (!this.#resume()) this.start(plan.seed ?? services.randomSeed());

    const stopped = $derived(this.verdict === 'solved');
    $effect(() => {
      if (!stopped) untrack(() => this.#startClock());
    });
    const resumed = this.moves;
    $effect(() => {
      if (this.moves.length && this.moves !== resumed) untrack(() => this.tick());
    });
    $effect(() => {
      const { verdict } = this;
      if (verdict !== 'playing') untrack(() => this.report(verdict === 'solved'));
    });
    $effect(() => {
      if (this.outcome === 'solved') untrack(services.sounds.success);
    });
    $effect(() => {
      const { seed, moves, seconds, own } = this;
      const [recorded, judgedOn] = [this.#recorded, this.#judgedOn];
      const kept = { version: TRY_VERSION, seed, moves, seconds, recorded, judgedOn, ...own };
      services.tab.write(plan.name, this.isKept(false) ? kept : null);
    });
    $effect(() => () => this.isKept(true) || services.tab.write(plan.name, null));
  }

  protected abstract judge(): Verdict;

  /** Hears every verdict, also one that is reached again after a take-back or a reload. */
  protected abstract report(ok: boolean): void;

  /** A success outlives a reload, but whoever leaves and comes back wants new pairs. */
  protected isKept(leaving: boolean): boolean {
    return !leaving || this.verdict !== 'solved';
  }

  /** The try's first verdict, once it has one. */
  get firstOk(): boolean | undefined {
    return this.#recorded.at(0)?.endsWith('true');
  }

  /** Begins a new try, whose verdicts count afresh. */
  start(seed: number): void {
    const { suit, own } = this.plan;
    this.#load({ seed: suit?.(seed) ?? seed, moves: [], seconds: 0, recorded: [] }, v.parse(own, {}));
  }

  /** Takes every move back, within the same try. */
  retry(): void {
    this.session.go(ROOT);
  }

  protected act(action: Action): void {
    if (action === 'undo' || action === 'redo') this.session[action]();
    else if (action === 'retry') this.retry();
    else if (BUTTONS.includes(action as Button)) this.session.press(action as Button);
    this.plan.commands?.[action]?.();
  }

  protected tick(): void {
    this.seconds = Math.round(this.#clock() * 10) / 10;
  }

  protected hasCounted(ok: boolean, part: string = 'all'): boolean {
    return this.#recorded.includes(`${part} ${ok}`);
  }

  /** Counts a verdict on the whole or on a part, and says whether it did: one miss counts, then one success. */
  protected count(ok: boolean, part: string = 'all'): boolean {
    if (this.hasCounted(ok, part) || this.hasCounted(true, part)) return false;
    this.#judgedOn = ok && part !== 'all' ? undefined : this.services.dayOf(this.services.now());
    this.#recorded = [...this.#recorded, `${part} ${ok}`];
    return true;
  }

  protected record(ok: boolean, item: Item | undefined = this.plan.item, figures?: object): void {
    if (item) this.services.progress.record({ ...item, ok, seconds: this.seconds, ...figures });
  }

  #resume(): boolean {
    const { name, own, item, seed, suit = (same) => same } = this.plan;
    const { tab, progress, dayOf, now } = this.services;
    const stored = upgraded(tab.read(name));
    const parsed = v.safeParse(own, stored);
    if (!parsed.success || !v.is(KeptTrySchema, stored) || stored.seed !== suit(seed ?? stored.seed))
      return false;
    // Version 1 kept no day, but its verdict is in the progress.
    const last = progress.attempts.findLast((past) => past.kind === item?.kind && past.item === item.item);
    const judgedOn = stored.judgedOn ?? (stored.recorded.length && last ? dayOf(last.at) : undefined);
    // A try that was judged on an earlier day is over: today's must be recorded.
    if (judgedOn !== undefined && judgedOn < dayOf(now())) return false;
    this.#load(stored, parsed.output);
    return true;
  }

  #load({ seed, moves, seconds, recorded, judgedOn }: Omit<KeptTry, 'version'>, own: Own): void {
    this.seed = seed;
    this.seconds = seconds;
    this.#recorded = recorded;
    this.#judgedOn = judgedOn;
    this.own = own;
    this.session.rest();
    this.session.open.open({ identity: { id: 'exercise' }, ...newStudy([this.plan.setup(seed)]) });
    for (const placement of moves) this.session.commit(pairMove(placement));
    this.#startClock();
  }

  #startClock(): void {
    const [before, lap] = [this.seconds, this.services.stopwatch()];
    this.#clock = () => before + lap();
  }
}
