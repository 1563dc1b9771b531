import { withCell, type Cell, type Field } from '$lib/engine/field.ts';
import { isPair, type Pair, type QueueItem } from '$lib/engine/pair.ts';
import { formatQueue, parseQueue } from '$lib/formats/queue-text.ts';
import type { Result } from '$lib/formats/result.ts';
import type { FramedField } from '$lib/vision/picture/read-picture.ts';

/** A player's corrections to a field that was read from a picture. */
export class Corrections {
  field: Field;
  doubtful: number[];
  /** The last correction, where other cells were read the same way and could follow it. */
  offer: { from: Cell; to: Cell; cells: number[] } | undefined = $state.raw();
  readonly #corrected = new Set<number>();
  #typedQueue: string | undefined = $state();

  constructor(readonly found: FramedField) {
    this.field = $state.raw(found.field);
    this.doubtful = $state.raw(found.doubtful);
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
    for (const index of this.#corrected) carried.#set(index, this.field[index]);
    carried.#typedQueue = this.#typedQueue;
    return carried;
  }

  correct(index: number, to: Cell): void {
    const from = this.found.field[index];
    this.#set(index, to);
    const cells = [...this.field.keys()].filter(
      (other) => this.field[other] === from && !this.#corrected.has(other)
    );
    this.offer = from !== to && from !== '.' && cells.length ? { from, to, cells } : undefined;
  }

  /** Cells that were corrected already stay, so that two colours can be swapped. */
  correctAllAlike(): void {
    for (const index of this.offer?.cells ?? []) this.#set(index, this.offer!.to);
    this.offer = undefined;
  }

  #set(index: number, cell: Cell): void {
    this.#corrected.add(index);
    this.field = withCell(this.field, index, cell);
    this.doubtful = this.doubtful.filter((other) => other !== index);
  }
}
