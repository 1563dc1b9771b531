import { COLUMNS, differences } from '$lib/engine/field.ts';
import type { Mark } from '$lib/engine/mark.ts';
import { noChain, type Position, type Turn } from '$lib/engine/play.ts';
import { turnScenes } from '$lib/game/turn-scenes.ts';
import { marksAt } from '$lib/study/marks.ts';
import { Replay } from '$lib/study/replay.ts';
import { setupOf, taskOf, type Chapter } from '$lib/study/study.ts';
import { ROOT, lineThrough } from '$lib/study/tree.ts';
import { START_VIEW, type Cursor } from '$lib/study/view.ts';
import { ChainInView, type ShownChain } from '../play/chain-in-view.svelte.ts';
import { ChainPlayer } from '../play/chain-player.svelte.ts';

const REST_MILLISECONDS = 350;
/** How many rows a pair is seen to fall. */
const DROP = 3;

/** Plays one line of a solo chapter through, and then the chain that it leaves unfired. Of a task it shows only the start. */
export class Clip {
  node: number = $state(ROOT);
  playing: boolean = $state(false);
  #timer?: ReturnType<typeof setTimeout>;
  /** The line's nodes, the root first. */
  readonly #line: number[];
  /** Where it starts again. */
  readonly #from: Cursor;

  readonly replay: Replay;
  readonly turn: Turn | undefined;
  readonly position: Position;
  readonly shown: ShownChain;
  readonly player: ChainPlayer = new ChainPlayer(() => this.shown.chain, { speed: 1 });
  /** There is a move or a chain to play. */
  readonly plays: boolean;

  constructor(
    readonly chapter: Chapter,
    cursor: Cursor
  ) {
    const asks = Boolean(taskOf(chapter));
    const line = asks ? [] : lineThrough(chapter.tree, cursor.tip ?? cursor.node);
    this.#line = [ROOT, ...line.map(({ id }) => id)];
    this.replay = new Replay(setupOf(chapter));
    this.turn = $derived(this.replay.turnAt(chapter.tree, this.node));
    this.position = $derived(this.turn?.after ?? this.replay.start);
    const inView = new ChainInView(this);
    this.shown = $derived(
      !asks && (inView.end || this.#ahead === undefined)
        ? inView
        : { chain: noChain(chapter.rules), beneath: this.position.field, ghosts: [] }
    );
    this.#go(asks ? START_VIEW : cursor);
    this.#from = this.atEnd ? START_VIEW : cursor;
    this.plays = line.length > 0 || this.player.end > 0;
  }

  get #ahead(): number | undefined {
    return this.#line[this.#line.indexOf(this.node) + 1];
  }

  get atEnd(): boolean {
    return this.#ahead === undefined && this.player.step === this.player.end;
  }

  get marks(): Mark[] {
    return marksAt(this.chapter, this.node, this.player.step);
  }

  toggle(): void {
    if (this.playing) return this.pause();
    this.playing = true;
    if (!this.atEnd) return this.#advance();
    this.#go(this.#from);
    this.#rest();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing = false;
    this.player.stop();
  }

  #go({ node, step }: Cursor): void {
    this.node = node;
    this.player.go(step);
  }

  /** Goes on after a rest in which nothing has moved. */
  #rest(): void {
    const wasMoving = this.player.playing;
    if (!wasMoving && this.atEnd) return this.pause();
    this.#timer = setTimeout(
      () => (wasMoving ? this.#rest() : this.#advance()),
      wasMoving ? this.player.duration : REST_MILLISECONDS
    );
  }

  #advance(): void {
    if (this.player.step < this.player.end) this.player.toggle();
    else this.#playMove(this.#ahead!);
    this.#rest();
  }

  #playMove(id: number): void {
    const before = this.position.field;
    this.node = id;
    const turn = this.turn!;
    const { field } = turn.landing;
    const falls = differences(before, field).map(({ index }) => ({
      from: index + DROP * COLUMNS,
      to: index
    }));
    const landing = turn.pair ? { field, falls } : turn.landing;
    // A chain that this move does not fire waits at its start, so that its trigger is seen first.
    this.player.perform(turnScenes({ ...turn, landing }), this.shown.end ? this.player.end : 0);
  }
}
