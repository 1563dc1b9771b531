import { COLUMNS, heightsOf, type Field } from '$lib/engine/field.ts';
import { SPAWN, shift, turn, type Pose, type Way } from '$lib/engine/movement.ts';

/** A pair that hangs over a field while a reader chooses its place. */
export class HangingPair {
  pose: Pose = $state.raw(SPAWN);
  /** The column that a mouse or finger has asked for. */
  pointed?: number;
  readonly #heights: number[];

  constructor(field: Field) {
    this.#heights = heightsOf(field);
  }

  shift(way: Way): void {
    this.pointed = undefined;
    this.pose = shift(this.#heights, this.pose, way);
  }

  turn(way: Way): void {
    this.pose = turn(this.#heights, this.pose, way, true);
    if (this.pointed) this.point(this.pointed);
  }

  /** Goes as near to a column as the field allows. */
  point(column: number): void {
    for (let tries = COLUMNS; tries && this.pose.column !== column; tries--)
      this.shift(column < this.pose.column ? -1 : 1);
    this.pointed = column;
  }
}
