import { untrack } from 'svelte';
import type { Turn } from '$lib/engine/play.ts';
import { BUTTONS, type Button } from '$lib/game/input.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import type { Study } from '$lib/study/study.ts';
import { ROOT } from '$lib/study/tree.ts';
import type { Verdict } from '$lib/training/puzzles/verdict.ts';
import { OpenStudy } from '../study/open-study.svelte.ts';
import { Session, type SessionServices } from '../play/session.svelte.ts';

export type Judge = (turns: readonly Turn[]) => Verdict;

/** A session whose moves are judged, and which ends at a verdict. Make one while a component initialises. */
export class Exercise {
  readonly session: Session;
  readonly controller: Controller;
  readonly verdict: Verdict;
  /** The verdict, once the chain has played out. */
  readonly outcome: Verdict;

  constructor(
    study: Study,
    services: SessionServices,
    judge: Judge,
    onverdict: (solved: boolean) => void,
    private readonly commands: Partial<Record<Action, () => void>> = {}
  ) {
    this.session = new Session(new OpenStudy({ identity: { id: 'exercise' }, study }), services);
    this.controller = new Controller(services.settings, (action) => this.#act(action));
    this.verdict = $derived(judge(this.session.turns));
    this.outcome = $derived(this.session.atRest ? this.verdict : 'playing');
    this.session.closed = () => this.verdict !== 'playing';
    $effect(() => {
      const { verdict } = this;
      if (verdict !== 'playing') untrack(() => onverdict(verdict === 'solved'));
    });
    $effect(() => {
      if (this.outcome === 'solved') untrack(services.sounds.success);
    });
  }

  #act(action: Action): void {
    if (action === 'undo' || action === 'redo') this.session[action]();
    else if (action === 'retry') this.session.go(ROOT);
    else if (BUTTONS.includes(action as Button)) this.session.press(action as Button);
    this.commands[action]?.();
  }
}
