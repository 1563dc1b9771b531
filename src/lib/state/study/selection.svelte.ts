import { sameField, type Colour, type Field } from '$lib/engine/field.ts';
import type { Grid } from '$lib/engine/grid.ts';
import type { Mark } from '$lib/engine/mark.ts';
import {
  blockBetween,
  copyBlock,
  isInBlock,
  layBlock,
  liftBlock,
  mirrorBlock,
  moveBlock,
  recolourBlock,
  type Block,
  type Lifted,
  type Square
} from '$lib/study/edits/block-edits.ts';
import { replaceMarks } from '$lib/study/commands/mark-commands.ts';
import { marksAt, marksOf } from '$lib/study/marks.ts';
import type { Chapter } from '$lib/study/study.ts';
import type { OpenStudy } from './open-study.svelte.ts';
import type { Painter } from './painter.ts';

interface Owner extends Pick<Painter, 'field' | 'setField'> {
  readonly open: OpenStudy;
  readonly grid: Grid;
  readonly showsField: boolean;
}

/** Where the block was in one version of the chapter. */
interface Placing {
  chapter: Chapter;
  node: number;
  lifted: Lifted;
}

/** Selects a block of the field in view, and moves, copies, mirrors or recolours it. Each is one step of undo. */
export class Selection {
  /** Every place that the block has had, so that it follows undo and redo. Any other edit lets go of it. */
  #placings: readonly Placing[] = $state.raw([]);
  readonly #held: Lifted | undefined = $derived.by(() => {
    const { open, field, showsField } = this.owner;
    const { lifted } =
      this.#placings.findLast(({ chapter, node }) => chapter === open.chapter && node === open.node) ?? {};
    return lifted && showsField && sameField(layBlock(lifted).field, field) ? lifted : undefined;
  });

  /** The next move leaves the block behind, and takes a copy. */
  copying: boolean = $derived.by(() => (void this.#held, false));
  /** The first corner of a block that is being selected. */
  #corner: Square | undefined = $derived.by(() => void [this.owner.open.chapter, this.owner.open.node]);
  #grab: { at: Square; lifted: Lifted } | undefined = $derived.by(() => void this.#held);
  #over: Square = $state.raw({ column: 1, row: 1 });
  /** What lifting the pointer will do with the corner. */
  #press?: 'keep' | 'drop' | 'finish';
  /** Nudges in a row are one move. */
  #nudges = {};

  readonly #dragged: Lifted | undefined = $derived.by(() => {
    if (!this.#grab) return undefined;
    const { at, lifted } = this.#grab;
    const moved = moveBlock(lifted, this.#over.column - at.column, this.#over.row - at.row);
    return moved === lifted ? undefined : moved;
  });
  /** The field as it would be if the block were dropped now. */
  readonly preview: Field | undefined = $derived(this.#dragged && layBlock(this.#dragged).field);

  constructor(private readonly owner: Owner) {}

  get block(): Block | undefined {
    return (this.#dragged ?? this.#held)?.block;
  }

  /** The block, or what is being selected. */
  get outline(): Block | undefined {
    return this.#corner ? blockBetween(this.#corner, this.#over) : this.block;
  }

  press(at: Square, copies: boolean = false): void {
    const held = this.#held;
    this.#over = at;
    if (held && isInBlock(held.block, at)) {
      this.#grab = { at, lifted: copies || this.copying ? copyBlock(held) : held };
      return;
    }
    this.#press = this.#corner ? 'finish' : held ? 'drop' : 'keep';
    this.#corner ??= at;
    this.#placings = [];
  }

  /** The pointer or the cursor is at a square, which may lie outside the field. */
  moveTo(to: Square): void {
    const column = Math.min(Math.max(to.column, 1), this.owner.grid.columns);
    const row = Math.min(Math.max(to.row, 1), this.owner.grid.rows);
    if (column === this.#over.column && row === this.#over.row) return;
    this.#over = { column, row };
    this.#press &&= 'finish';
  }

  lift(): void {
    const [dragged, corner, press] = [this.#dragged, this.#corner, this.#press];
    if (press === 'keep') this.#press = undefined;
    this.cancel();
    if (dragged) this.#lay(dragged);
    else if (corner && press === 'finish') this.#select(blockBetween(corner, this.#over));
  }

  tap(at: Square): void {
    this.press(at);
    this.lift();
  }

  /** Ends a press that will never be lifted. */
  cancel(): void {
    if (this.#press) this.#corner = undefined;
    this.#grab = this.#press = undefined;
  }

  clear(): void {
    this.#placings = [];
    this.#corner = undefined;
  }

  nudge(columns: number, rows: number): void {
    if (!this.#held) return;
    const from = this.copying ? copyBlock(this.#held) : this.#held;
    const moved = moveBlock(from, columns, rows);
    if (moved === from) return;
    if (this.copying) this.#nudges = {};
    this.#lay(moved, this.#nudges);
  }

  mirror(): void {
    if (this.#held) this.#lay(mirrorBlock(this.#held));
  }

  recolour(a: Colour, b: Colour): void {
    if (this.#held) this.#lay(recolourBlock(this.#held, a, b));
  }

  erase(): void {
    if (this.#held) this.owner.setField(this.#held.below.field);
  }

  /** False after a pair, where an edit makes a new position. */
  get #editsInPlace(): boolean {
    const { turn } = this.owner.open;
    return !turn || turn.move.kind === 'edit';
  }

  #select(block: Block): void {
    const { open, field, grid } = this.owner;
    const marks: readonly Mark[] = this.#editsInPlace
      ? marksOf(open.chapter, open.node)
      : marksAt(open.chapter, open.node, open.step).map((mark) => ({ ...mark, step: 0 }));
    this.#nudges = {};
    this.#remember(liftBlock({ field, marks }, block, grid));
  }

  #lay(lifted: Lifted, gesture: object = {}): void {
    const { open } = this.owner;
    const { field, marks } = layBlock(lifted);
    const { node } = open;
    this.owner.setField(field, gesture);
    const marksMove = lifted.above.marks.length || (marks.length && open.node !== node);
    if (marksMove && this.#editsInPlace) open.run(replaceMarks(marks), gesture);
    this.#remember(lifted);
  }

  #remember(lifted: Lifted): void {
    const { chapter, node } = this.owner.open;
    this.#placings = [...this.#placings, { chapter, node, lifted }];
  }
}
