import { isEmptyField, withCell, type AddedPuyo, type Cell, type Field } from '$lib/engine/field.ts';
import { STANDARD_GRID, gridOf, type Grid } from '$lib/engine/grid.ts';
import type { Drawing } from '$lib/engine/mark.ts';
import type { Pin } from '$lib/platform/storage/editor-memory.ts';
import type { Family } from '$lib/reading/forms.ts';
import { addedOf } from '$lib/reading/key-puyos.ts';
import type { MainChain } from '$lib/reading/main-chain.ts';
import { readField, type Reading } from '$lib/reading/read-field.ts';
import { changeSetup, describe, paint, pickChain } from '$lib/study/commands/chapter-commands.ts';
import { deleteCell, insertCell } from '$lib/study/edits/field-edits.ts';
import { marksAt } from '$lib/study/marks.ts';
import { ChainInView } from '../play/chain-in-view.svelte.ts';
import { ChainPlayer } from '../play/chain-player.svelte.ts';
import type { OpenStudy } from './open-study.svelte.ts';
import type { Painter, Tool } from './painter.ts';
import type { Pen } from './pen.svelte.ts';
import type { Selection } from './selection.svelte.ts';

/** Painting and stepping the position in view of the open study. */
export class Editor extends ChainInView implements Painter {
  brush: Cell = $state('R');
  tool: Tool = $state('paint');
  marking: boolean = $state(false);
  /** Made by the mark tools, which load on first use. */
  keptPen: Pen | undefined = $state.raw();
  /** Made by the block tools, while they are in hand. */
  selection: Selection | undefined = $state.raw();
  pinned: Pin | undefined = $state.raw();

  /** The player's own forms, once they have loaded. */
  ownForms: { readonly list: readonly Family[] } = $state.raw({ list: [] });

  readonly grid: Grid;
  readonly reading: Reading;
  readonly player: ChainPlayer;

  constructor(
    readonly open: OpenStudy,
    settings: { readonly speed: number }
  ) {
    super(open);
    this.grid = $derived(gridOf(this.rules));
    this.reading = $derived(
      readField(
        this.searched,
        this.main,
        this.rules,
        this.ownForms.list.flatMap(({ forms }) => forms)
      )
    );
    this.player = new ChainPlayer(() => this.chain, settings, open);
  }

  get main(): MainChain {
    return { chain: this.chain, trigger: this.trigger };
  }

  get pen(): Pen | undefined {
    return this.marking ? this.keptPen : undefined;
  }

  get selecting(): boolean {
    return this.tool === 'select' && !this.marking;
  }

  /** Such a field can be zoomed. */
  get isLarge(): boolean {
    return this.grid.columns > STANDARD_GRID.columns || this.grid.visibleRows > STANDARD_GRID.visibleRows;
  }

  get drawings(): Drawing[] {
    return this.pen?.shown ?? marksAt(this.open.chapter, this.open.node, this.player.step);
  }

  /** The field that painting changes: what a move has left, once its chain is over, and otherwise the start. */
  get field(): Field {
    return (this.player.step === this.player.end && this.end) || this.start;
  }

  /** False while a later link is in view, when the cell under the pointer is not the one that would change. */
  get showsField(): boolean {
    return !this.player.step || this.field === this.end;
  }

  /** Returns the function that ends it. */
  connect(): () => void {
    let { id } = this.open.identity;
    const stop = this.open.on({
      replaced: () => {
        this.player.stop();
        if (id !== this.open.identity.id) this.putToolDown();
        ({ id } = this.open.identity);
      }
    });
    return () => {
      stop();
      this.player.stop();
    };
  }

  /** An emptied field is a fresh start, so the picked trigger ends with it. */
  setField(field: Field, gesture: unknown = {}): void {
    this.player.stop();
    this.open.run(paint(field), gesture);
    if (isEmptyField(field) && this.open.chapter.trigger) this.pickTrigger(undefined, gesture);
    if (!this.end) this.player.go(0);
  }

  /** Changes the whole field, and takes the picked trigger to where `follow` puts it. */
  transform(field: Field, follow: (trigger: AddedPuyo) => AddedPuyo, gesture: unknown = {}): void {
    const moved = this.picked && follow(this.picked);
    this.setField(field, gesture);
    if (!moved) return;
    this.catchUp();
    const triggers = this.reachable.map(({ trigger }) => trigger);
    this.pickTrigger(
      triggers.find(({ column, colour }) => column === moved.column && colour === moved.colour),
      gesture
    );
  }

  /** An example's title describes its field, so it goes too. */
  clear(exampleTitles: readonly string[]): void {
    const gesture = {};
    this.setField(this.grid.empty, gesture);
    if (!this.open.turn && exampleTitles.includes(this.open.chapter.title))
      this.open.run(describe({ title: '' }), gesture);
  }

  togglePin(): void {
    this.catchUp();
    this.pinned = this.pinned
      ? undefined
      : { ...this.main, keys: this.keys, field: this.start, rules: this.open.chapter.rules };
    this.player.go(0);
  }

  restorePinned(): void {
    if (!this.pinned) return;
    const gesture = {};
    this.open.run(changeSetup({ rules: this.pinned.rules }), gesture);
    this.setField(this.pinned.field, gesture);
    if (this.pinned.keys) this.showIntended(addedOf(this.pinned), gesture);
    else if (this.pinned.trigger) this.pickTrigger(this.pinned.trigger, gesture);
  }

  /** With no trigger, or the best one, the main chain is shown again. */
  pickTrigger(wanted?: AddedPuyo, gesture?: unknown): void {
    this.catchUp();
    const best = this.reachable.at(0)?.trigger;
    const isBest = wanted?.column === best?.column && wanted?.colour === best?.colour;
    const trigger = wanted && !isBest ? { column: wanted.column, colour: wanted.colour } : undefined;
    this.player.stop();
    this.open.run(pickChain({ trigger, ...(this.keys && { intended: undefined }) }), gesture);
  }

  /** Shows the chain that these puyos complete, or with none goes back to the one that can be fired now. */
  showIntended(added?: readonly AddedPuyo[], gesture?: unknown): void {
    this.player.stop();
    this.open.run(pickChain({ intended: added && { node: this.open.node, added } }), gesture);
  }

  apply(index: number, cell: Cell = this.brush, gesture?: unknown): void {
    const { field, grid, tool } = this;
    if (tool === 'select') return;
    const edit = {
      paint: () => withCell(field, index, cell),
      insert: () => insertCell(field, index, cell, grid),
      delete: () => deleteCell(field, index, grid)
    }[tool];
    this.setField(edit(), gesture);
  }

  pick(brush: Cell): void {
    this.brush = brush;
    this.marking = false;
    if (this.tool !== 'insert') this.tool = 'paint';
  }

  /** A press paints again. */
  putToolDown(): void {
    this.tool = 'paint';
    this.marking = false;
  }

  toggleSelecting(): void {
    this.tool = this.selecting ? 'paint' : 'select';
    this.marking = false;
  }

  go(node: number): void {
    this.player.stop();
    this.open.go(node);
  }
}
