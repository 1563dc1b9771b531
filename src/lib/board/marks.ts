import type { Cell } from '../engine/field.ts';

/** A puyo that is not on the field: where one will land, or where one is suggested. */
export interface Ghost {
  index: number;
  cell: Cell;
  label?: string;
}

/** What is drawn over a field. All are cell indices. */
export interface Marks {
  /** These stand out, and the rest is dimmed. */
  lit?: readonly number[];
  /** These have a ring. */
  glow?: readonly number[];
  labels?: ReadonlyMap<number, string | number>;
  ghosts?: readonly Ghost[];
  /** Empty cells that are waiting for a puyo, of a colour if that is known. */
  slots?: readonly { index: number; label: number; cell?: Cell }[];
  cursor?: number;
}
