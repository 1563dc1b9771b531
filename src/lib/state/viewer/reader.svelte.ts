import { endStep } from '$lib/engine/chain.ts';
import { sameField } from '$lib/engine/field.ts';
import type { Mark } from '$lib/engine/mark.ts';
import { SPAWN, type Pose } from '$lib/engine/movement.ts';
import type { Pair, Placement } from '$lib/engine/pair.ts';
import { pairDue, playMove } from '$lib/engine/play.ts';
import { supplyFrom } from '$lib/engine/supply.ts';
import { DEFAULT_HANDLING, type Button } from '$lib/game/input.ts';
import { fallScenes } from '$lib/game/scenes.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import { chapterNumber, chaptersOf, viewIn } from '$lib/study/chapters.ts';
import { marksAt } from '$lib/study/marks.ts';
import { Replay } from '$lib/study/replay.ts';
import { START_VIEW, isPuzzle, makeStudy, type Chapter, type Study } from '$lib/study/study.ts';
import { ROOT, childrenOf, lineThrough, nodeOf, pathTo, type MoveNode } from '$lib/study/tree.ts';
import { ChainPlayer } from '../play/chain-player.svelte.ts';
import { steer, steerTo } from '../play/steering.ts';
import { placeAt, type ReadingPlace } from './reading-place.ts';

/** What became of the last try at a question. A miss that the author foresaw has their note. */
export type Reply = { kind: 'right' | 'shown' } | { kind: 'wrong'; note?: string };

/** Reads a study without changing it: `next` goes through its links, moves and chapters. */
export class Reader {
  number: number = $state(0);
  node: number = $state(ROOT);
  reply: Reply | undefined = $state.raw();
  /** The chapters whose questions are done with. */
  answered: readonly number[] = $state.raw([]);
  /** Where the pair that is asked about hangs. Each question starts it afresh. */
  pose: Pose | undefined = $derived(this.asked && SPAWN);

  readonly chapters: readonly Chapter[];
  readonly chapter: Chapter;
  readonly replay: Replay;
  readonly stop: ReadingPlace;
  readonly player: ChainPlayer = new ChainPlayer(() => this.stop.chain, { speed: 1 });
  /** Steers and places the pair that is asked about. The viewer gives it only the game's buttons. */
  readonly controller: Controller = new Controller(DEFAULT_HANDLING, (action) =>
    this.#press(action as Button)
  );

  constructor(
    readonly study: Study,
    answered: readonly number[] = []
  ) {
    this.answered = answered;
    this.chapters = chaptersOf(study);
    this.chapter = $derived(this.chapters[this.number]);
    this.replay = $derived(new Replay(this.chapter));
    this.stop = $derived(placeAt(this.chapter, this.replay, this.node, this.#trigger, this.#hidden));
    this.number = chapterNumber(study);
    if (this.#hidden) return;
    this.node = study.view.node;
    this.player.go(study.view.step);
  }

  /** The author's choice holds for the position that they shared. */
  get #trigger(): Study['view']['trigger'] {
    const { view } = this.study;
    return this.number === chapterNumber(this.study) && this.node === view.node ? view.trigger : undefined;
  }

  get #hidden(): boolean {
    const { question, tree } = this.chapter;
    if (!question || this.answered.includes(this.number)) return false;
    return lineThrough(tree, ROOT).some(({ move }) => 'placement' in move);
  }

  get #children(): readonly MoveNode[] {
    return childrenOf(this.chapter.tree, this.node);
  }

  /** The pair to place, while a question waits for its answer. */
  get asked(): Pair | undefined {
    const [answer] = this.#children;
    if (!this.#hidden || !answer || !('placement' in answer.move)) return undefined;
    return pairDue(this.chapter, this.stop.position);
  }

  /** The moves that `next` passes by. */
  get otherLines(): readonly MoveNode[] {
    return this.#hidden ? [] : this.#children.slice(1);
  }

  /** A move with no note of its own keeps the last one in view. */
  get note(): string {
    return (pathTo(this.chapter.tree, this.node).findLast(({ note }) => note) ?? this.chapter).note;
  }

  get marks(): Mark[] {
    return marksAt(this.chapter, this.node, this.player.step);
  }

  /** Where `next` leads. */
  get ahead(): 'link' | 'move' | 'chapter' | undefined {
    if (this.player.step < this.player.end) return 'link';
    if (this.#children.length) return 'move';
    return this.number < this.chapters.length - 1 ? 'chapter' : undefined;
  }

  get atStart(): boolean {
    return !this.number && this.node === ROOT && !this.player.step;
  }

  /** The whole study, open where the reader is. */
  get copy(): Study {
    const view = { ...this.study.view, node: this.node, step: this.player.step, trigger: this.#trigger };
    return { ...this.study, view: viewIn(this.number, view) };
  }

  /** The position in view and its pairs, without the author's moves. During a move's chain, it is the one before that move. */
  get practice(): Study {
    const { tree, rules, title, letters } = this.chapter;
    const alone = makeStudy({ ...this.chapter, view: START_VIEW });
    if (isPuzzle(alone) && !tree.length) return alone;
    const firing = this.stop.end && !this.player.over;
    const { field, next, carried, allClearHeld } = firing
      ? this.replay.positionAt(tree, nodeOf(tree, this.node)!.parent)
      : this.stop.position;
    const supply = supplyFrom(this.chapter, next);
    return makeStudy({ field, ...supply, rules: { ...rules, carried, allClearHeld }, title, letters });
  }

  next(): void {
    if (this.asked) return;
    this.reply = undefined;
    if (this.ahead === 'link') this.player.forward();
    else if (this.ahead === 'move') this.follow(this.#children[0].id);
    else if (this.ahead) this.open(this.number + 1);
  }

  back(): void {
    this.reply = undefined;
    if (this.player.step) return this.player.back();
    if (this.atStart) return;
    if (this.node !== ROOT) this.node = nodeOf(this.chapter.tree, this.node)!.parent;
    else {
      this.number--;
      if (!this.#hidden) this.node = lineThrough(this.chapter.tree, ROOT).at(-1)?.id ?? ROOT;
    }
    this.player.go(endStep(this.stop.chain));
  }

  open(number: number): void {
    this.reply = undefined;
    this.node = ROOT;
    this.number = number;
    this.player.go(0);
  }

  /** Plays one of the moves that follow. */
  follow(id: number): void {
    this.reply = undefined;
    this.node = id;
    this.player.perform(fallScenes(this.replay.turnAt(this.chapter.tree, id)!.landing), 0);
  }

  /** Any placement that leaves the same field as the author's is right. */
  answer(placement: Placement): void {
    if (!this.asked) return;
    const { field } = playMove(this.chapter, this.stop.position, { placement }).after;
    const met = this.#children.find(({ id }) =>
      sameField(this.replay.positionAt(this.chapter.tree, id).field, field)
    );
    if (met === this.#children[0]) this.#reveal('right');
    else this.reply = { kind: 'wrong', note: met?.note };
  }

  giveUp(): void {
    if (this.asked) this.#reveal('shown');
  }

  pointAt(column: number): void {
    this.pose &&= steerTo(this.stop.position.field, this.pose, column);
  }

  #press(button: Button): void {
    if (!this.pose) return;
    if (button === 'down') this.answer(this.pose);
    else this.pose = steer(this.stop.position.field, this.pose, button, true);
  }

  #reveal(kind: 'right' | 'shown'): void {
    this.answered = [...this.answered, this.number];
    this.follow(this.#children[0].id);
    this.reply = { kind };
  }
}
