import { pairMove } from '$lib/engine/move.ts';
import { SPAWN, type Pose } from '$lib/engine/movement.ts';
import { isPair, type Pair, type Placement } from '$lib/engine/pair.ts';
import { NO_CHAIN, pairDue, type Setup, type Turn } from '$lib/engine/play.ts';
import { pairsFrom } from '$lib/engine/supply.ts';
import { BUTTONS, type Button, type Handling } from '$lib/game/input.ts';
import { turnScenes } from '$lib/game/turn-scenes.ts';
import type { Action } from '$lib/platform/input/bindings.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import type { Puzzle } from '$lib/search/solver/solve.ts';
import { pairsAllowed, setupOf, taskOf, type Chapter } from '$lib/study/study.ts';
import type { SoloTask } from '$lib/study/task.ts';
import { treeOfLine } from '$lib/study/tree.ts';
import type { Verdict } from '$lib/training/puzzles/verdict.ts';
import { untimed } from '$lib/training/scenarios/scenario.ts';
import { hintOf, judgeTask, solutionOf, type TaskPlay } from '$lib/training/tasks/judge.ts';
import { nearestMove, wayOn } from '$lib/training/tasks/next-move.ts';
import { ChainPlayer } from '../play/chain-player.svelte.ts';
import { steer, steerTo } from '../play/steering.ts';
import type { SheetKeeper } from './sheet-keeper.svelte.ts';

export interface SoloServices {
  settings: Handling & { speed: number };
  /** One solution, or none if there is none or the solver cannot take the puzzle. Rejects once it is stopped. */
  solve: (puzzle: Puzzle, signal: AbortSignal) => Promise<Placement[] | undefined>;
}

/**
 * What came of asking for help. `way` is the next move of a solution, and `tookBack` the same after moves that had left it.
 * Off the author's line, a form has its `nearest` move or is `broken`, and a build of links is shown the `chain` that it holds.
 */
export type Help =
  | { kind: 'way' | 'tookBack' | 'nearest'; placement: Placement }
  | { kind: 'searching' | 'unknown' | 'broken' | 'chain'; placement?: never };

/** A task on one field, played in the viewer. A move is judged at once, and its verdict shows when its chain is over. */
export class SoloRun {
  readonly task: SoloTask;
  readonly setup: Setup;
  readonly controller: Controller;
  readonly player: ChainPlayer;
  play: TaskPlay;
  pose: Pose = $state.raw(SPAWN);
  help: Help | undefined = $state.raw();
  /** The last pair to have landed. */
  readonly turn: Turn | undefined;
  readonly verdict: Verdict;
  /** The moves on the board are the solution's. */
  readonly isShown: boolean;
  /** The pair that the reader is steering. */
  readonly pair: Pair | undefined;
  /** The chapter, or one with the solver's line if the author's lines meet no goal. */
  #guide?: Chapter;
  #search?: AbortController;

  constructor(
    readonly chapter: Chapter,
    readonly keeper: SheetKeeper,
    private readonly services: SoloServices
  ) {
    const kept = keeper.sheet.moves.map(({ placement }) => placement);
    this.task = taskOf(chapter) as SoloTask;
    this.setup = setupOf(chapter);
    this.controller = new Controller(services.settings, (action) => this.#act(action));
    this.play = $state.raw(judgeTask(chapter, kept));
    this.turn = $derived(this.play.turns.findLast(({ pair }) => pair));
    this.player = new ChainPlayer(() => this.turn?.chain ?? NO_CHAIN, services.settings);
    this.verdict = $derived(this.player.playing ? 'playing' : this.play.verdict);
    this.isShown = $derived(keeper.sheet.stage === 'shown');
    this.pair = $derived(
      this.play.verdict === 'playing' && !this.isShown && !this.player.playing
        ? pairDue(this.setup, this.play.position)
        : undefined
    );
    this.player.go(this.player.end);
  }

  place({ column, direction }: Placement): void {
    if (this.play.verdict !== 'playing') return;
    this.#goTo([...this.play.placements, { column, direction }]);
    const { verdict, placements } = this.play as TaskPlay;
    if (verdict !== 'playing')
      this.keeper.endTry(verdict === 'solved' ? 'solved' : 'missed', untimed(placements));
    this.#animate();
  }

  takeBack(): void {
    this.#goTo(this.play.placements.slice(0, -1));
  }

  /** After one wrong move of the author's line, the right ones before it stay. */
  tryAgain(): void {
    if (this.play.miss === 'wrongMove') this.takeBack();
    else this.#goTo([]);
  }

  async askHint(): Promise<void> {
    const isGiven = this.help && this.help.kind !== 'unknown';
    if (isGiven || this.isShown || this.play.verdict === 'solved') return;
    if (this.play.verdict === 'failed') this.tryAgain();
    const { chapter, task, play } = this;
    if (task.kind === 'build') this.help = buildHelp(chapter, play, 'form' in task.aim);
    else {
      const guide = await this.#findGuide();
      if (!guide) return;
      const way = wayOn(guide, play.placements);
      if (!way) return void (this.help = { kind: 'unknown' });
      const strayed = way.kept < play.placements.length;
      if (strayed) this.#goTo(play.placements.slice(0, way.kept));
      this.help = { kind: strayed ? 'tookBack' : 'way', placement: way.placement };
    }
    this.keeper.countHint(untimed(this.play.placements));
  }

  /** Gives up, and plays one move of a solution each time that it is called. */
  async showMe(): Promise<void> {
    const guide = await this.#findGuide();
    if (!guide) return;
    const { placements, verdict } = this.play;
    const way = wayOn(guide, verdict === 'solved' ? [] : placements);
    this.keeper.endTry('gaveUp', untimed(verdict === 'playing' ? placements : []));
    if (!way) return void (this.help = { kind: 'unknown' });
    this.#goTo([...placements.slice(0, way.kept), way.placement], true);
    this.#animate();
  }

  pointAt(column: number): void {
    if (this.pair && this.pose.column !== column)
      this.pose = steerTo(this.play.position.field, this.pose, column);
  }

  /** Ends any animation or search. */
  stop(): void {
    this.#search?.abort();
    this.player.stop();
  }

  #act(action: Action): void {
    if (action === 'undo') this.takeBack();
    else if (action === 'retry') this.#goTo([]);
    else if (action === 'hint') void this.askHint();
    else if (BUTTONS.includes(action as Button)) this.#press(action as Button);
  }

  #press(button: Button): void {
    if (this.player.playing) {
      this.player.go(this.player.end);
      // A drop during a chain only skips it, or a pair would land unseen.
      if (button === 'down') return;
    }
    if (!this.pair) return;
    if (button === 'down') return this.place(this.pose);
    this.pose = steer(this.play.position.field, this.pose, button, this.services.settings.onePressQuickTurn);
  }

  #goTo(placements: readonly Placement[], isShown: boolean = false): void {
    this.stop();
    this.play = judgeTask(this.chapter, placements);
    this.pose = SPAWN;
    this.help = undefined;
    this.player.go(this.player.end);
    const stage = isShown ? 'shown' : this.play.verdict === 'playing' ? 'playing' : 'judged';
    this.keeper.hold(untimed(this.play.placements), stage);
  }

  /** Plays the last pair's chain, and any ojama that follows it. */
  #animate(): void {
    const turns = this.play.turns.slice(this.play.turns.indexOf(this.turn!));
    if (turns.some(({ chain, ojamaFall }) => chain.links.length || ojamaFall.falls.length))
      this.player.perform(turns.flatMap((turn) => turnScenes(turn)));
  }

  /** Undefined if the reader has moved on before the solver answered. */
  async #findGuide(): Promise<Chapter | undefined> {
    const { chapter, task, setup } = this;
    if (this.#guide || task.kind !== 'goal' || solutionOf(chapter)) return (this.#guide ??= chapter);
    const queue = setup.queue.some(isPair)
      ? setup.queue
      : [...setup.queue, ...pairsFrom(setup, 0, pairsAllowed(chapter))];
    this.#search?.abort();
    const { signal } = (this.#search = new AbortController());
    this.help = { kind: 'searching' };
    try {
      const found = await this.services.solve({ ...setup, queue, goal: task.goal }, signal);
      signal.throwIfAborted();
      return (this.#guide = found ? { ...chapter, tree: treeOfLine(found.map(pairMove)) } : chapter);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }
}

/** A hint never takes back a build, which may be good though it is not the author's. */
function buildHelp(chapter: Chapter, play: TaskPlay, isForm: boolean): Help {
  const placement = hintOf(chapter, play);
  if (placement) return { kind: 'way', placement };
  if (!isForm) return { kind: 'chain' };
  const nearest = nearestMove(chapter, play);
  return nearest ? { kind: 'nearest', placement: nearest } : { kind: 'broken' };
}
