import { differences, sameField } from '$lib/engine/field.ts';
import type { Mark } from '$lib/engine/mark.ts';
import { pairMove } from '$lib/engine/move.ts';
import { SPAWN, type Pose } from '$lib/engine/movement.ts';
import type { Pair, Placement } from '$lib/engine/pair.ts';
import { NO_CHAIN, pairDue, playMove, type Position, type Turn } from '$lib/engine/play.ts';
import { DEFAULT_HANDLING, type Button } from '$lib/game/input.ts';
import { fallScenes } from '$lib/game/scenes.ts';
import { Controller } from '$lib/platform/input/controller.ts';
import { marksAt, marksOf } from '$lib/study/marks.ts';
import { Replay } from '$lib/study/replay.ts';
import { chapterFrom } from '$lib/study/study-commands.ts';
import { isMatch, isPuzzle, setupOf, type Chapter } from '$lib/study/study.ts';
import { ROOT, childrenOf, lineThrough, nodeOf, pathTo, type MoveNode } from '$lib/study/tree.ts';
import { START_VIEW, type Cursor, type ViewedStudy } from '$lib/study/view.ts';
import { ChainInView, type ShownChain } from '../play/chain-in-view.svelte.ts';
import { ChainPlayer } from '../play/chain-player.svelte.ts';
import { steer, steerTo } from '../play/steering.ts';
import type { MatchReader } from './match-reader.svelte.ts';

/** What became of the last try at a question. A miss that the author foresaw has their note. */
export type Reply = { kind: 'right' | 'shown' } | { kind: 'wrong'; note?: string };

/** Reads a study without changing it: `next` goes through its links, moves and chapters. */
export class Reader {
  number: number = $state(0);
  node: number = $state(ROOT);
  reply: Reply | undefined = $state.raw();
  /** The chapters whose questions are done with. */
  answered: readonly number[] = $state.raw([]);
  /** Reads the chapter in view if that is a match. The members for one field, such as `replay`, are then not to be used. */
  match: MatchReader | undefined = $state.raw();
  /** Where the pair that is asked about hangs. Each question starts it afresh. */
  pose: Pose | undefined = $derived(this.asked && SPAWN);

  readonly chapters: readonly Chapter[];
  readonly chapter: Chapter;
  readonly replay: Replay;
  readonly turn: Turn | undefined;
  readonly position: Position;
  readonly shown: ShownChain & Partial<Pick<ChainInView, 'picked' | 'keys'>>;
  readonly player: ChainPlayer = new ChainPlayer(() => this.shown.chain, { speed: 1 });
  /** Steers and places the pair that is asked about. The viewer gives it only the game's buttons. */
  readonly controller: Controller = new Controller(DEFAULT_HANDLING, (action) =>
    this.#press(action as Button)
  );

  /** A study that holds a match needs `readMatch`. It is handed in so that no other study loads it. */
  constructor(
    readonly viewed: ViewedStudy,
    answered: readonly number[] = [],
    private readonly readMatch?: (chapter: Chapter, cursor: Cursor) => MatchReader
  ) {
    this.answered = answered;
    this.chapters = viewed.study.chapters;
    this.chapter = $derived(this.chapters[this.number]);
    this.replay = $derived(new Replay(setupOf(this.chapter)));
    this.turn = $derived(this.replay.turnAt(this.chapter.tree, this.node));
    this.position = $derived(this.turn?.after ?? this.replay.start);
    const inView = new ChainInView(this);
    this.shown = $derived(
      inView.end || this.#playsUnfired
        ? inView
        : { chain: NO_CHAIN, beneath: this.position.field, ghosts: [] }
    );
    this.#enter(viewed.view.chapter, viewed.view);
    if (this.match || this.#hidden) return;
    this.node = viewed.view.node;
    this.player.go(viewed.view.step);
  }

  #enter(number: number, cursor: Cursor = START_VIEW): void {
    const chapter = this.chapters[number];
    this.match?.playback.pause();
    this.player.stop();
    this.node = ROOT;
    this.number = number;
    this.match = isMatch(chapter) ? this.readMatch!(chapter, cursor) : undefined;
  }

  get #hidden(): boolean {
    const { task, tree } = this.chapter;
    if (task?.kind !== 'moves' || this.match || this.answered.includes(this.number)) return false;
    return lineThrough(tree, ROOT).some(({ move }) => move.kind === 'pair');
  }

  get #children(): readonly MoveNode[] {
    return childrenOf(this.chapter.tree, this.node);
  }

  /**
   * A chain that no move fires is played where a line ends, or where the author has marked its links or shown it as
   * the intended one. It is never played where it could give an answer away.
   */
  get #playsUnfired(): boolean {
    const { chapter, node } = this;
    if (this.#hidden || (isPuzzle(chapter) && !chapter.tree.length)) return false;
    return (
      !this.#children.length ||
      chapter.intended?.node === node ||
      marksOf(chapter, node).some(({ step }) => step)
    );
  }

  /** The cells of the pair that has just landed. */
  get landed(): number[] {
    const { turn, chapter, node } = this;
    if (!turn?.pair) return [];
    const before = this.replay.positionAt(chapter.tree, nodeOf(chapter.tree, node)!.parent);
    return differences(before.field, turn.landing.field).map(({ index }) => index);
  }

  /** The pair to place, while a question waits for its answer. */
  get asked(): Pair | undefined {
    const [answer] = this.#children;
    if (!this.#hidden || !answer || answer.move.kind !== 'pair') return undefined;
    return pairDue(this.replay.setup, this.position);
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
    if (!this.match && this.player.step < this.player.end) return 'link';
    if (this.match ? !this.match.atEnd : this.#children.length) return 'move';
    return this.number < this.chapters.length - 1 ? 'chapter' : undefined;
  }

  get atStart(): boolean {
    return !this.number && (this.match?.atStart ?? (this.node === ROOT && !this.player.step));
  }

  /** The whole study, open where the reader is. */
  get copy(): ViewedStudy {
    const { study, view } = this.viewed;
    const { number: chapter, node, player, match } = this;
    const cursor = match?.cursor ?? { node, step: player.step, seconds: view.seconds };
    return { study, view: { chapter, ...cursor } };
  }

  /** The position in view and its pairs, without the author's moves. During a move's chain, it is the one before that move. */
  get practice(): Chapter {
    const { chapter, node } = this;
    if (this.match) return this.match.practice;
    if (isPuzzle(chapter) && !chapter.tree.length) return chapter;
    const firing = this.shown.end && !this.player.over;
    return {
      ...chapterFrom(chapter, firing ? nodeOf(chapter.tree, node)!.parent : node),
      title: chapter.title
    };
  }

  next(): void {
    if (this.asked) return;
    this.reply = undefined;
    if (this.match && !this.match.atEnd) this.match.step(1);
    else if (this.ahead === 'link') this.player.forward();
    else if (this.ahead === 'move') this.follow(this.#children[0].id);
    else if (this.ahead) this.open(this.number + 1);
  }

  back(): void {
    this.reply = undefined;
    if (this.match && !this.match.atStart) return this.match.step(-1);
    if (!this.match && this.player.step) return this.player.back();
    if (this.atStart) return;
    if (this.node !== ROOT) this.node = nodeOf(this.chapter.tree, this.node)!.parent;
    else {
      this.#enter(this.number - 1);
      if (this.match) return this.match.playback.seek(this.match.playback.end);
      if (!this.#hidden) this.node = lineThrough(this.chapter.tree, ROOT).at(-1)?.id ?? ROOT;
    }
    this.player.go(this.player.end);
  }

  open(number: number): void {
    this.reply = undefined;
    this.#enter(number);
    if (!this.match) this.player.go(0);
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
    const { field } = playMove(this.replay.setup, this.position, pairMove(placement)).after;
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
    this.pose &&= steerTo(this.position.field, this.pose, column);
  }

  #press(button: Button): void {
    if (!this.pose) return;
    if (button === 'down') this.answer(this.pose);
    else this.pose = steer(this.position.field, this.pose, button, true);
  }

  #reveal(kind: 'right' | 'shown'): void {
    this.answered = [...this.answered, this.number];
    this.follow(this.#children[0].id);
    this.reply = { kind };
  }
}
