import { type Cell, type Field } from '$lib/engine/field.ts';
import { isPair, type Pair, type QueueItem } from '$lib/engine/pair.ts';
import { formatQueue, parseQueue } from '$lib/formats/queue-text.ts';
import type { Result } from '$lib/formats/result.ts';
import { cellUnder, middleOfCell, type Point } from '$lib/vision/picture/frames.ts';
import type { FramedField } from '$lib/vision/picture/read-picture.ts';

/** It belongs to places in the picture, so that it stays with its puyos when the frame moves. */
interface Correction {
  places: Point[];
  to: Cell;
}

/** A player's corrections to a field that was read from a picture. */
export class Corrections {
  /** The last correction, where other cells were read the same way and could follow it. */
  offer: { from: Cell; to: Cell; cells: number[] } | undefined = $state.raw();
  #made: readonly Correction[] = $state.raw([]);
  #typedQueue: string | undefined = $state();

  constructor(readonly found: FramedField) {}

  get field(): Field {
    const corrected = this.#corrected();
    return this.found.field.map((cell, index) => corrected[index] ?? cell);
  }

  get doubtful(): number[] {
    const corrected = this.#corrected();
    return this.found.doubtful.filter((index) => !corrected[index]);
  }

  get canUndo(): boolean {
    return this.#made.length > 0;
  }

  get isChanged(): boolean {
    return this.canUndo || this.#typedQueue !== undefined;
  }

  /** The pair in the air and then NEXT, until the player types others. */
  get queueText(): string {
    const { inHand, next = [] } = this.found;
    return this.#typedQueue ?? formatQueue(inHand ? [inHand, ...next] : next);
  }

  get queue(): Result<QueueItem[]> {
    return parseQueue(this.queueText);
  }

  get pairs(): Pair[] {
    const { queue } = this;
    return queue.ok ? queue.value.filter(isPair) : [];
  }

  typeQueue(text: string): void {
    this.#typedQueue = text;
  }

  /** The same field as read in another frame, with what the player has corrected so far. */
  carriedTo(found: FramedField): Corrections {
    const carried = new Corrections(found);
    carried.#made = this.#made;
    carried.#typedQueue = this.#typedQueue;
    return carried;
  }

  correct(index: number, to: Cell): void {
    const from = this.found.field[index];
    if (this.#corrected()[index] !== to) this.#set([index], to);
    const corrected = this.#corrected();
    const cells = this.found.field.flatMap((cell, other) =>
      cell === from && !corrected[other] ? other : []
    );
    this.offer = from !== to && from !== '.' && cells.length ? { from, to, cells } : undefined;
  }

  /** Cells that were corrected already stay, so that two colours can be swapped. */
  correctAllAlike(): void {
    if (this.offer) this.#set(this.offer.cells, this.offer.to);
    this.offer = undefined;
  }

  undo(): void {
    this.#made = this.#made.slice(0, -1);
    this.offer = undefined;
  }

  #set(cells: readonly number[], to: Cell): void {
    this.#made = [...this.#made, { places: cells.map((index) => middleOfCell(this.found.frame, index)), to }];
  }

  /** By index, what the cells inside this frame were corrected to. */
  #corrected(): (Cell | undefined)[] {
    const corrected: Cell[] = [];
    for (const { places, to } of this.#made)
      for (const place of places) {
        const index = cellUnder(this.found.frame, place);
        if (index !== undefined) corrected[index] = to;
      }
    return corrected;
  }
}
