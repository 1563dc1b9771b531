import { onMount, untrack } from 'svelte';
import type { Turn } from '$lib/engine/play.ts';
import { BUTTONS, type Button } from '$lib/game/input.ts';
import type { Action } from '$lib/platform/bindings.ts';
import { Controller } from '$lib/platform/controller.ts';
import { connectDevices } from '$lib/platform/devices.ts';
import { sounds } from '$lib/platform/sound.ts';
import type { Study } from '$lib/study/study.ts';
import { ROOT } from '$lib/study/tree.ts';
import type { Verdict } from '$lib/training/verdict.ts';
import { Session } from './session.svelte.ts';

export type Judge = (turns: readonly Turn[]) => Verdict;

/** A session whose moves are judged, and which ends at a verdict. Make one while a component initialises. */
export class Exercise {
  readonly session = new Session();
  readonly controller = new Controller((action) => this.#act(action));
  readonly verdict: Verdict;
  /** The verdict, once the chain has played out. */
  readonly outcome: Verdict;

  constructor(
    study: Study,
    judge: Judge,
    onverdict: (solved: boolean) => void,
    private readonly commands: Partial<Record<Action, () => void>> = {}
  ) {
    this.verdict = $derived(judge(this.session.turns));
    this.outcome = $derived(this.session.atRest ? this.verdict : 'playing');
    this.session.closed = () => this.verdict !== 'playing';
    this.session.start(study);
    $effect(() => {
      const { verdict } = this;
      if (verdict !== 'playing') untrack(() => onverdict(verdict === 'solved'));
    });
    $effect(() => {
      if (this.outcome === 'solved') untrack(sounds.success);
    });
    onMount(() => connectDevices([this.controller]));
  }

  #act(action: Action): void {
    if (action === 'undo' || action === 'redo') this.session[action]();
    else if (action === 'retry') this.session.go(ROOT);
    else if (BUTTONS.includes(action as Button)) this.session.press(action as Button);
    this.commands[action]?.();
  }
}
