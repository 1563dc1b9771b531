import { resolveChain, type Chain } from '$lib/engine/chain.ts';
import { sameField, withCell, type Cell, type Field } from '$lib/engine/field.ts';
import { deleteCell, insertCell } from '$lib/study/field-edits.ts';
import { record, redo, startHistory, undo, type History } from '$lib/study/history.ts';
import { START_VIEW, makeStudy, type Study } from '$lib/study/study.ts';
import { ChainPlayer } from './chain-player.svelte.ts';
import { EXAMPLES } from '$lib/study/examples.ts';

export type Tool = 'paint' | 'insert' | 'delete';

/** The study being painted, its undo history and the brush. */
export class Editor {
  #history: History<Study> = $state.raw(startHistory(makeStudy({ field: EXAMPLES.first })));
  brush: Cell = $state('R');
  tool: Tool = $state('paint');

  readonly field: Field = $derived(this.#history.present.field);
  readonly #rules = $derived(this.#history.present.rules);
  readonly chain: Chain = $derived(resolveChain(this.field, this.#rules));
  readonly player = new ChainPlayer(() => this.chain);
  readonly study: Study = $derived({
    ...this.#history.present,
    view: { ...this.#history.present.view, step: this.player.step }
  });
  readonly canUndo: boolean = $derived(this.#history.past !== null);
  readonly canRedo: boolean = $derived(this.#history.future !== null);

  start(study: Study): void {
    this.#history = startHistory(study);
    this.player.go(study.view.step);
  }

  open(study: Study): void {
    this.#history = record(this.#history, study);
    this.player.go(study.view.step);
  }

  /** Changes anything but the field. Changes in a row with the same `gesture` are one undo step. */
  change(parts: Partial<Study>, gesture?: unknown): void {
    this.#history = record(this.#history, { ...this.#history.present, ...parts }, gesture);
  }

  /** Moves were played on the old field and queue, so they go when either changes. */
  changeSetup(parts: Partial<Study>, gesture?: unknown): void {
    this.change({ ...parts, tree: [], view: START_VIEW }, gesture);
    this.player.go(0);
  }

  setField(field: Field, gesture?: unknown): void {
    if (sameField(field, this.field)) this.player.go(0);
    else this.changeSetup({ field }, gesture);
  }

  /** Uses the chosen tool on a cell. */
  apply(index: number, cell: Cell = this.brush, gesture?: unknown): void {
    const edit = { paint: withCell, insert: insertCell, delete: deleteCell }[this.tool];
    this.setField(edit(this.field, index, cell), gesture);
  }

  pick(brush: Cell): void {
    this.brush = brush;
    if (this.tool === 'delete') this.tool = 'paint';
  }

  undo(): void {
    this.#history = undo(this.#history);
    this.player.go(0);
  }

  redo(): void {
    this.#history = redo(this.#history);
    this.player.go(0);
  }
}
