import { endStep } from '$lib/engine/chain.ts';
import type { Move } from '$lib/engine/move.ts';
import { isPair, type Deal } from '$lib/engine/pair.ts';
import type { Position, Turn } from '$lib/engine/play.ts';
import { SEED_COUNT, dealFor } from '$lib/engine/sequence.ts';
import { play, type ChapterCommand } from '$lib/study/commands/chapter-commands.ts';
import { record, redo, startHistory, undo, type History } from '$lib/study/history.ts';
import type { Replanted } from '$lib/study/edits/replanting.ts';
import { Replay } from '$lib/study/replay.ts';
import { inChapter, type StudyCommand } from '$lib/study/commands/study-commands.ts';
import { isMatch, makeChapter, type Chapter, type Side, type Study } from '$lib/study/study.ts';
import { ROOT, childrenOf, lineThrough, nodeOf, type MoveNode, type Tree } from '$lib/study/tree.ts';
import { START_VIEW, newStudy, type Cursor, type View, type ViewedStudy } from '$lib/study/view.ts';
import { Events } from '../events.ts';

/** Which study this is, whatever it holds. Two versions of a study share an id, but are two objects. */
export interface Identity {
  readonly id: string;
}

export interface WorkingCopy extends ViewedStudy {
  identity: Identity;
}

interface Announced {
  /** What a study holds has changed. */
  edited: WorkingCopy;
  /** A command, or the gesture that it is part of, has cut or changed moves further on. */
  replanted: Replanted;
  /** Undo, redo, another study or another chapter has replaced what is in view. */
  replaced: void;
  /** Anything at all is different, be it only the cursor. */
  moved: void;
}

/** The same study is always offered the same pairs. */
const seedOf = (id: string): number =>
  [...id].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % SEED_COUNT, 0);

/** The study that is open, with its one cursor and its one undo history. Commands are the only way to change it. */
export class OpenStudy extends Events<Announced> {
  #history: History<WorkingCopy> = $state.raw(
    startHistory({ identity: { id: '' }, ...newStudy([makeChapter()]) })
  );
  #view: View = $state.raw(START_VIEW);
  /** The furthest move of the line last visited, which going forward heads for. */
  #tip: number = $state(ROOT);
  /** The history as it was when undo last came back to an earlier study. */
  #returnedTo: History<WorkingCopy> | undefined;

  /** What the last step of undo has done to later moves, over all of its commands. */
  #replanted: Replanted = { cut: 0, recoloured: 0 };

  /** Puts a copy in safety before undo takes back work in an earlier study. Undo waits for it, and stops on false. */
  safeguard?: (copy: WorkingCopy) => Promise<boolean>;

  readonly identity: Identity = $derived(this.#history.present.identity);
  readonly study: Study = $derived(this.#history.present.study);
  readonly chapters: readonly Chapter[] = $derived(this.study.chapters);
  readonly chapterNumber: number = $derived(Math.min(this.#view.chapter, this.chapters.length - 1));
  /** The chapter in view. */
  readonly chapter: Chapter = $derived(this.chapters[this.chapterNumber]);
  readonly side: Side = $derived(this.chapter.sides[0]);
  readonly canUndo: boolean = $derived(this.#history.past !== null);
  readonly canRedo: boolean = $derived(this.#history.future !== null);

  readonly #field = $derived(this.side.field);
  readonly #queue = $derived(this.side.queue);
  readonly #rules = $derived(this.chapter.rules);
  readonly #spareDeal: Deal = $derived(dealFor(this.#field, seedOf(this.identity.id)));
  /** A study with no pairs at all is offered some in its own colours, which become its own with the first move. */
  readonly #deal = $derived(this.side.deal ?? (this.#queue.some(isPair) ? undefined : this.#spareDeal));
  readonly replay: Replay = $derived(
    new Replay({ field: this.#field, queue: this.#queue, deal: this.#deal, rules: this.#rules })
  );

  readonly tree: Tree = $derived(this.chapter.tree);
  readonly node: number = $derived(this.#view.node);
  /** Like `side`, `replay` and `position`, this is for a solo chapter. A match has its timeline instead. */
  readonly turn: Turn | undefined = $derived(
    isMatch(this.chapter) ? undefined : this.replay.turnAt(this.tree, this.node)
  );
  readonly position: Position = $derived(this.turn?.after ?? this.replay.start);
  readonly line: MoveNode[] = $derived(lineThrough(this.tree, this.#tip));
  /** The last turn-off ahead of the cursor, by which a reload finds the same line. */
  readonly #turnOff = $derived.by(() => {
    const ahead = this.line.slice(this.line.findIndex(({ id }) => id === this.node) + 1);
    return ahead.findLast((move) => childrenOf(this.tree, move.parent)[0] !== move)?.id;
  });
  readonly view: View = $derived(this.#turnOff ? { ...this.#view, tip: this.#turnOff } : this.#view);
  /** What saves or shares takes. */
  readonly viewed: ViewedStudy = $derived({ study: this.study, view: this.view });

  constructor(copy: WorkingCopy) {
    super();
    this.startOn(copy);
  }

  /** Shows a study with nothing to undo. */
  startOn(copy: WorkingCopy): void {
    this.#history = startHistory(copy);
    this.#show(copy.view);
  }

  get copy(): WorkingCopy {
    return { identity: this.identity, ...this.viewed };
  }

  /** Differs from one chapter or study to another. */
  get place(): string {
    return this.identity.id + this.chapterNumber;
  }

  get step(): number {
    return this.#view.step;
  }

  set step(step: number) {
    if (step !== this.#view.step) this.#show({ ...this.#view, step });
  }

  get seconds(): number {
    return this.#view.seconds;
  }

  set seconds(seconds: number) {
    if (seconds !== this.#view.seconds) this.#show({ ...this.#view, seconds });
  }

  /** Puts the cursor anywhere in the chapter in view. */
  show(cursor: Cursor): void {
    this.#show({ ...cursor, chapter: this.chapterNumber });
  }

  /** Goes to the end of a move's chain. */
  go(node: number): void {
    const turn = this.replay.turnAt(this.tree, node);
    const step = turn ? endStep(turn.chain) : 0;
    this.#show({ chapter: this.chapterNumber, node, step, seconds: this.seconds });
  }

  goToChapter(number: number): void {
    if (number === this.chapterNumber || !this.chapters[number]) return;
    // Typing in another chapter is another step of undo.
    this.#history = { ...this.#history, gesture: undefined };
    this.#show({ ...START_VIEW, chapter: number });
    this.announce('replaced');
  }

  /** Changes the chapter in view. Commands in a row with the same `gesture`, such as one drag, are one step of undo. */
  run(command: ChapterCommand, gesture?: unknown, identity: Identity = this.identity): void {
    this.#run(inChapter(command), gesture, identity);
  }

  /** Changes which chapters there are, or the title of the whole. */
  runOnWhole(command: StudyCommand, gesture?: unknown): void {
    const { tree, side } = this;
    this.#run(command, gesture, this.identity);
    if (tree !== this.tree || side.field !== this.side.field) this.announce('replaced');
  }

  #run(command: StudyCommand, gesture: unknown, identity: Identity): void {
    const before = this.viewed;
    const { study, view, cut = 0, recoloured = 0 } = command(before);
    const changed = study !== before.study;
    const continues = gesture !== undefined && gesture === this.#history.gesture;
    const earlier = continues ? this.#replanted : { cut: 0, recoloured: 0 };
    if (changed) this.#history = record(this.#withCursor(), { identity, study, view }, gesture);
    const staysPut = view.node === before.view.node || view.chapter !== before.view.chapter;
    if (staysPut || isMatch(this.chapter)) this.#show(view);
    else this.go(view.node);
    if (!changed) return;
    this.announce('edited', this.copy);
    this.#replanted = { cut: earlier.cut + cut, recoloured: Math.max(earlier.recoloured, recoloured) };
    if (this.#replanted.cut || this.#replanted.recoloured) this.announce('replanted', this.#replanted);
  }

  play(move: Move): void {
    this.run(play(move, this.#deal));
  }

  /** Puts another study in view. Undo returns to this one. */
  open(copy: WorkingCopy): void {
    this.#replace(record(this.#withCursor(), copy));
  }

  /** A key that is `held` stays within one study. */
  undo(held?: boolean): void {
    const { past } = this.#history;
    const leaves = past?.value.identity !== this.identity;
    const hasReturned = past === this.#returnedTo?.past;
    if (!past || (held && (leaves || hasReturned))) return;
    if (hasReturned && !leaves && this.safeguard) return void this.#undoOnce(this.safeguard(this.copy));
    this.#replace(undo(this.#withCursor()));
    if (leaves) this.#returnedTo = this.#history;
  }

  async #undoOnce(safe: Promise<boolean>): Promise<void> {
    const [history, identity] = [this.#history, this.identity];
    if (!(await safe)) return;
    if (history === this.#history) this.#replace(undo(this.#withCursor()));
    // An earlier press went ahead meanwhile. After an edit there would be nothing to redo.
    else if (identity === this.identity && this.canRedo) this.undo();
  }

  redo(): void {
    if (this.canRedo) this.#replace(redo(this.#withCursor()));
  }

  #withCursor(): History<WorkingCopy> {
    return { ...this.#history, present: this.copy };
  }

  #replace(history: History<WorkingCopy>): void {
    const before = this.copy;
    const { identity, study, view } = history.present;
    this.#history = history;
    this.#tip = ROOT;
    this.#show(view);
    if (identity === before.identity && study !== before.study) this.announce('edited', this.copy);
    this.announce('replaced');
  }

  #show({ tip, ...view }: View): void {
    if (view.chapter !== this.#view.chapter) {
      this.#view = { ...START_VIEW, chapter: view.chapter };
      this.#tip = ROOT;
    }
    if (tip && !this.line.some(({ id }) => id === tip)) this.#tip = tip;
    const node = nodeOf(this.tree, view.node) ? view.node : ROOT;
    const isOnLine = node === ROOT || this.line.some(({ id }) => id === node);
    if (!isOnLine || !nodeOf(this.tree, this.#tip)) this.#tip = node;
    this.#view = node === view.node ? view : { ...view, node };
    this.announce('moved');
  }
}
