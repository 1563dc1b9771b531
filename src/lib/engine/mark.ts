import type { Cell, Colour } from './field.ts';
import type { Seat } from './seat.ts';

export const INKS = ['green', 'red', 'blue', 'yellow'] as const;
export type Ink = (typeof INKS)[number];

export const MARK_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789?!';

/** The letter, from A to E, that a colour is shown as. */
export type Letters = Partial<Record<Colour, string>>;

/** What an author draws on a cell. An arrow starts there. */
export type Drawing = { index: number } & (
  | { kind: 'arrow'; to: number; ink: Ink }
  | { kind: 'ring' | 'cross' | 'shade'; ink: Ink }
  | { kind: 'letter'; letter: string; ink: Ink }
  | { kind: 'ghost'; cell: Cell }
);

/** A drawing that belongs to one step of a position's chain: 0 is before it, and n is link n. */
export type Mark = Drawing & { step: number; seat?: Seat };
