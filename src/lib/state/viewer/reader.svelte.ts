import { differences } from '$lib/engine/field.ts';
import type { Mark } from '$lib/engine/mark.ts';
import { noChain, type Position, type Turn } from '$lib/engine/play.ts';
import { fallScenes } from '$lib/game/scenes.ts';
import { marksAt, marksOf } from '$lib/study/marks.ts';
import { Replay } from '$lib/study/replay.ts';
import { chapterFrom } from '$lib/study/commands/guide-commands.ts';
import { isMatch, setupOf, taskOf, type Chapter } from '$lib/study/study.ts';
import { ROOT, childrenOf, lineThrough, nodeOf, pathTo, type MoveNode } from '$lib/study/tree.ts';
import { START_VIEW, type Cursor, type View, type ViewedStudy } from '$lib/study/view.ts';
import type { Work } from '$lib/training/tasks/make-result.ts';
import { ChainInView, type ShownChain } from '../play/chain-in-view.svelte.ts';
import { ChainPlayer } from '../play/chain-player.svelte.ts';
import type { MatchReader } from './match-reader.svelte.ts';
import { triesOf, type Sheet } from './sheet.ts';

/** The reader's place and answers, which a reload keeps. */
export interface KeptReading extends Pick<Reader, 'asking' | 'atResults' | 'name' | 'sheets'> {
  version: 1;
  view: View;
}

/** Reads a study without changing it: `next` goes through its links, moves and chapters. */
export class Reader {
  number: number = $state(0);
  node: number = $state(ROOT);
  /** The chapter in view shows its task, and not its moves. */
  asking: boolean = $state(false);
  atResults: boolean = $state(false);
  /** What the reader signs their result with. */
  name: string = $state('');
  /** By chapter number. */
  sheets: Readonly<Record<number, Sheet>> = $state.raw({});
  /** Reads the chapter in view if that is a match. The members for one field, such as `replay`, are then not to be used. */
  match: MatchReader | undefined = $state.raw();

  readonly hasResults: boolean;
  readonly chapters: readonly Chapter[];
  readonly chapter: Chapter;
  readonly replay: Replay;
  readonly turn: Turn | undefined;
  readonly position: Position;
  readonly shown: ShownChain & Partial<Pick<ChainInView, 'picked' | 'keys'>>;
  readonly player: ChainPlayer = new ChainPlayer(() => this.shown.chain, { speed: 1 });

  /** A study that holds a match needs `readMatch`. It is handed in so that no other study loads it. */
  constructor(
    readonly viewed: ViewedStudy,
    kept?: KeptReading,
    private readonly readMatch?: (chapter: Chapter, cursor: Cursor) => MatchReader
  ) {
    const { chapters, result } = viewed.study;
    this.chapters = chapters;
    this.hasResults = Boolean(result) || chapters.some(taskOf);
    this.chapter = $derived(this.chapters[this.number]);
    this.replay = $derived(new Replay(setupOf(this.chapter)));
    this.turn = $derived(this.replay.turnAt(this.chapter.tree, this.node));
    this.position = $derived(this.turn?.after ?? this.replay.start);
    const inView = new ChainInView(this);
    this.shown = $derived(
      inView.end || this.#playsUnfired
        ? inView
        : { chain: noChain(this.chapter.rules), beneath: this.position.field, ghosts: [] }
    );
    this.goTo((kept ?? viewed).view, kept?.asking);
    this.atResults = kept?.atResults ?? Boolean(result);
    this.name = kept?.name ?? '';
    this.sheets = kept?.sheets ?? {};
  }

  /** A result asks nothing: it is read. */
  get #setsTask(): boolean {
    return !this.viewed.study.result && taskOf(this.chapter) !== undefined;
  }

  /** A task hides its chapter's moves until its solution has reached one of them. */
  get #hidden(): boolean {
    return this.asking && this.node === ROOT;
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
    if (this.#hidden) return false;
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

  /** The moves that `next` passes by. */
  get otherLines(): readonly MoveNode[] {
    return this.#hidden ? [] : this.#children.slice(1);
  }

  get note(): string {
    return noteAt(this.chapter, this.node);
  }

  get marks(): Mark[] {
    return marksAt(this.chapter, this.node, this.player.step);
  }

  /** What follows the chapter in view. */
  get beyond(): 'chapter' | 'results' | undefined {
    if (this.number < this.chapters.length - 1) return 'chapter';
    return this.hasResults ? 'results' : undefined;
  }

  /** Where `next` leads. */
  get ahead(): 'link' | 'move' | Reader['beyond'] {
    if (this.atResults) return undefined;
    if (this.#hidden) return this.beyond;
    if (!this.match && this.player.step < this.player.end) return 'link';
    return (this.match ? !this.match.atEnd : this.#children.length) ? 'move' : this.beyond;
  }

  get #atFirstMove(): boolean {
    return this.match?.atStart ?? (this.node === ROOT && !this.player.step);
  }

  get atStart(): boolean {
    return !this.number && (this.#setsTask ? this.asking : this.#atFirstMove);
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
    const firing = this.shown.end && !this.player.over;
    return {
      ...chapterFrom(chapter, firing ? nodeOf(chapter.tree, node)!.parent : node),
      title: chapter.title
    };
  }

  get work(): Work {
    return Object.fromEntries(Object.entries(this.sheets).map(([number, sheet]) => [number, triesOf(sheet)]));
  }

  get kept(): KeptReading {
    const { asking, atResults, name, sheets } = this;
    return { version: 1, view: this.copy.view, asking, atResults, name, sheets };
  }

  next(): void {
    const { ahead } = this;
    if (ahead !== 'link' && ahead !== 'move') return this.skip();
    this.asking = false;
    if (this.match) this.match.step(1);
    else if (ahead === 'link') this.player.forward();
    else this.follow(this.#children[0].id);
  }

  /** Leaves the rest of the chapter. */
  skip(): void {
    if (this.beyond === 'chapter') this.open(this.number + 1);
    else if (this.beyond) this.showResults();
  }

  back(): void {
    if (this.atStart) return;
    if (this.asking || this.#atFirstMove) {
      this.open(this.number - Number(this.asking || !this.#setsTask));
      if (this.asking) return;
      if (this.match) return this.match.playback.seek(this.match.playback.end);
      this.node = lineThrough(this.chapter.tree, ROOT).at(-1)?.id ?? ROOT;
    } else if (this.match) return this.match.step(-1);
    else if (this.player.step) return this.player.back();
    else this.node = nodeOf(this.chapter.tree, this.node)!.parent;
    this.player.go(this.player.end);
  }

  open(number: number): void {
    this.goTo({ ...START_VIEW, chapter: number });
  }

  /** A chapter with a task opens on that task, wherever the view is in it, unless `asks` is false. */
  goTo(view: View, asks: boolean = true): void {
    const chapter = this.chapters[view.chapter];
    this.match?.playback.pause();
    this.player.stop();
    this.atResults = false;
    this.node = ROOT;
    this.number = view.chapter;
    this.asking = asks && this.#setsTask;
    const cursor = this.asking ? START_VIEW : view;
    this.match = isMatch(chapter) ? this.readMatch!(chapter, cursor) : undefined;
    if (this.match) return;
    this.node = cursor.node;
    this.player.go(cursor.step);
  }

  /** Plays one of the moves that follow. */
  follow(id: number): void {
    this.node = id;
    this.player.perform(fallScenes(this.replay.turnAt(this.chapter.tree, id)!.landing), 0);
  }

  /** The task in view was solved on one of the author's moves, from which `next` reads on; or on none. */
  reach(node: number = ROOT): void {
    this.node = node;
    this.player.go(this.shown.end ? this.player.end : 0);
  }

  /** Shows the moves that the task in view was hiding. */
  readAnswer(): void {
    this.goTo({ ...START_VIEW, chapter: this.number }, false);
  }

  showResults(): void {
    this.match?.playback.pause();
    this.atResults = true;
  }

  startAgain(): void {
    this.sheets = {};
    this.name = '';
    this.open(0);
  }
}

/** A move with no note of its own keeps the last one in view. */
export const noteAt = (chapter: Chapter, node: number): string =>
  (pathTo(chapter.tree, node).findLast(({ note }) => note) ?? chapter).note;
