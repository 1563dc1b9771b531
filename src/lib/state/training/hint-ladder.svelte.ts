import type { Placement } from '$lib/engine/pair.ts';
import type { Study } from '$lib/study/study.ts';
import { ROOT } from '$lib/study/tree.ts';
import { triggerOf, type SolutionTrigger } from '$lib/training/puzzles/solution.ts';
import { Query, type Search } from '../query.svelte.ts';
import type { Session } from '../play/session.svelte.ts';

const STEPS = ['trigger', 'first', 'solution'] as const;
const MILLISECONDS_A_MOVE = 700;

/** Hints in steps: the trigger, the first move, the solution. Make one while a component initialises. */
export class HintLadder {
  level: number = $state(0);
  /** The solution is playing itself out. */
  showing: boolean = $state(false);
  readonly solver: Query<'solve'>;
  readonly solution: Placement[] | undefined;

  /** Where `known` gives no solution, the solver is asked for one. */
  constructor(
    private readonly study: Study,
    private readonly getSession: () => Session,
    search: Search,
    known?: () => Placement[] | undefined
  ) {
    const { field, queue, goal, rules } = study;
    this.solver = new Query(search, 'solve', () =>
      this.level && !known ? { field, queue, goal, rules, limit: 1 } : undefined
    );
    this.solution = $derived(known ? known() : this.solver.answer?.[0]);
    $effect(() => {
      const session = getSession();
      const placement = this.showing && session.atRest && this.solution?.[session.position.moves];
      if (!placement) return;
      const timer = setTimeout(() => session.play({ placement }), MILLISECONDS_A_MOVE);
      return () => clearTimeout(timer);
    });
  }

  get next(): (typeof STEPS)[number] {
    return STEPS[Math.min(this.level, STEPS.length - 1)];
  }

  /** With one pair, the first move is the whole solution. */
  get gaveAway(): boolean {
    return this.level >= STEPS.length - Number(this.solution?.length === 1);
  }

  get trigger(): SolutionTrigger | undefined {
    return this.level && this.solution ? triggerOf(this.study, this.solution) : undefined;
  }

  climb(): void {
    if (this.level && !this.solution) return;
    this.level++;
    this.showing = this.level >= STEPS.length;
    if (this.level > 1) this.getSession().go(ROOT);
  }
}
