import type { Cell } from '$lib/engine/field.ts';
import type { Drawing, Ink } from '$lib/engine/mark.ts';
import type { Seat } from '$lib/engine/seat.ts';
import { replaceMarks, setMarks } from '$lib/study/commands/mark-commands.ts';
import { marksAt, marksOf } from '$lib/study/marks.ts';
import { MAX_MARKS } from '$lib/study/study.ts';
import type { ChainPlayer } from '../play/chain-player.svelte.ts';
import { Events } from '../events.ts';
import type { OpenStudy } from './open-study.svelte.ts';

export type Nib = Drawing['kind'] | 'erase';

/** What keeps a pen for the mark tools, which make it, as they load on first use. */
export interface PenOwner {
  readonly open: OpenStudy;
  readonly player: Pick<ChainPlayer, 'step' | 'stop'>;
  keptPen: Pen | undefined;
}

const endOf = (drawing: Drawing): number => (drawing.kind === 'arrow' ? drawing.to : drawing.index);
/** A cell holds one mark of each kind, and one arrow to each other cell. */
const samePlace = (a: Drawing, b: Drawing): boolean =>
  a.kind === b.kind && a.index === b.index && endOf(a) === endOf(b);
const sameMark = (mark: Drawing, drawing: Drawing): boolean =>
  Object.entries(drawing).every(([part, value]) => mark[part as keyof Drawing] === value);

/** Draws marks on the position and the step in view. Each tap or drag is one step of undo. */
export class Pen extends Events<{ full: void }> {
  /** Whose field it draws on. */
  seat: Seat = $state(0);
  nib: Nib = $state('arrow');
  ink: Ink = $state('yellow');
  letter: string = $state('A');
  ghost: Cell = $state('R');
  /** The cell that an unfinished arrow starts from. It is forgotten with the tool or the view. */
  from: number | undefined;
  #over: number | undefined = $state();
  #stroke?: { removes: boolean; erases: boolean; moved: boolean; resumed: boolean };

  constructor(
    private readonly open: OpenStudy,
    private readonly player: PenOwner['player']
  ) {
    super();
    this.from = $derived(void [this.nib, this.seat, open.chapter, open.node, player.step]);
  }

  get marks(): Drawing[] {
    return marksAt(this.open.chapter, this.open.node, this.player.step, this.seat);
  }

  /** On either field. */
  get hasMarks(): boolean {
    return marksOf(this.open.chapter, this.open.node).some(({ step }) => step === this.player.step);
  }

  /** The marks, with the arrow that is being drawn. */
  get shown(): Drawing[] {
    const { from, ink, marks } = this;
    if (from === undefined) return marks;
    const to = this.#over ?? from;
    return [
      ...marks,
      to === from ? { kind: 'ring', index: from, ink } : { kind: 'arrow', index: from, to, ink }
    ];
  }

  press(index: number, erases: boolean = this.nib === 'erase'): void {
    this.player.stop();
    const removes = this.marks.some((mark) => sameMark(mark, this.#drawingAt(index)));
    this.#stroke = { removes, erases, moved: false, resumed: this.from !== undefined };
    this.#over = index;
    if (erases) this.from = undefined;
    if (this.nib === 'arrow' && !erases) this.from ??= index;
    else this.#use(index);
  }

  /** The pointer or the cursor is over a cell, or has left the field. Shading and erasing follow a drag. */
  moveTo(index: number | undefined): void {
    if (index === this.#over) return;
    this.#over = index;
    const stroke = this.#stroke;
    if (!stroke) return;
    stroke.moved = true;
    if (index !== undefined && (stroke.erases || this.nib === 'shade')) this.#use(index);
  }

  lift(): void {
    const stroke = this.#stroke;
    const { from, ink } = this;
    const to = this.#over;
    this.#stroke = undefined;
    // A first tap only chooses where the arrow starts.
    if (!stroke || from === undefined || !(stroke.moved || stroke.resumed)) return;
    this.from = undefined;
    if (to === undefined || to === from) return;
    const arrow: Drawing = { kind: 'arrow', index: from, to, ink };
    this.#put(
      arrow,
      this.marks.some((mark) => sameMark(mark, arrow))
    );
  }

  tap(index: number, erases?: boolean): void {
    this.press(index, erases);
    this.lift();
  }

  cancel(): void {
    this.#stroke = undefined;
    this.from = undefined;
  }

  clear(): void {
    const kept = marksOf(this.open.chapter, this.open.node).filter(({ step }) => step !== this.player.step);
    if (this.hasMarks) this.open.run(replaceMarks(kept));
  }

  #drawingAt(index: number): Drawing {
    const { nib: kind, ink, letter, ghost } = this;
    if (kind === 'ghost') return { kind, index, cell: ghost };
    if (kind === 'letter') return { kind, index, letter, ink };
    return kind === 'arrow' || kind === 'erase'
      ? { kind: 'arrow', index, to: index, ink }
      : { kind, index, ink };
  }

  #use(index: number): void {
    if (!this.#stroke!.erases) return this.#put(this.#drawingAt(index), this.#stroke!.removes);
    const kept = this.marks.filter((mark) => mark.index !== index && endOf(mark) !== index);
    if (kept.length < this.marks.length) this.#set(kept);
  }

  #put(drawing: Drawing, removes: boolean): void {
    const others = this.marks.filter((mark) => !samePlace(mark, drawing));
    const adds = !removes && others.length === this.marks.length;
    if (adds && marksOf(this.open.chapter, this.open.node).length >= MAX_MARKS) this.announce('full');
    else this.#set(removes ? others : [...others, drawing]);
  }

  #set(drawings: Drawing[]): void {
    this.open.run(setMarks(this.player.step, drawings, this.seat), this.#stroke);
  }
}
