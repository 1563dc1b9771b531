import type { Size } from '../../../engine/size.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import { COLUMNS, HEIGHTS, HIDDEN_ROWS, ROWS, WIDTHS, entryOf } from './codes.ts';

/** A chapter's columns and rows, the hidden ones included, and how many bits it takes to name a place among them. */
export interface Layout {
  columns: number;
  rows: number;
  bits: { row: number; column: number; index: number };
}

export const USUAL_LAYOUT: Layout = {
  columns: COLUMNS.length,
  rows: ROWS,
  bits: { row: 4, column: 3, index: 7 }
};

/** `size` is what the chapter's size section holds, if it has one. */
export const layoutOf = (size: Size | undefined): Layout =>
  size
    ? { columns: size.columns, rows: size.rows + size.hidden, bits: { row: 5, column: 4, index: 9 } }
    : USUAL_LAYOUT;

export function writeSize(out: BitWriter, { columns, rows, hidden }: Size): void {
  out.oneOf(WIDTHS, columns, 4);
  out.oneOf(HEIGHTS, rows, 5);
  out.oneOf(HIDDEN_ROWS, hidden, 1);
}

export const readSize = (input: BitReader): Size => ({
  columns: entryOf(WIDTHS, input.bits(4)),
  rows: entryOf(HEIGHTS, input.bits(5)),
  hidden: HIDDEN_ROWS[input.bits(1)]
});
