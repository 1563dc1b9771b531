import type { Cell, Field } from '../../../engine/field.ts';
import type { FieldEdit } from '../../../engine/move.ts';
import type { OjamaDrop } from '../../../engine/pair.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import { ANY_ROW, CELLS, CELL_COUNT, COLUMNS, PLAIN_ROW, ROWS, entryOf } from './codes.ts';

// A field, and the two things that change one without a pair.

export function writeField(out: BitWriter, field: Field): void {
  const codes = field.map((cell) => CELLS.indexOf(cell));
  if (codes.length !== CELL_COUNT || codes.some((code) => code < 0 || code >= ANY_ROW.base)) out.invalid();
  const rows = Math.ceil((codes.map(Boolean).lastIndexOf(true) + 1) / 6);
  out.bits(rows, 4);
  const { base, width } = out.flag(Math.max(...codes) < PLAIN_ROW.base) ? PLAIN_ROW : ANY_ROW;
  for (let at = 0; at < rows * 6; at += 6) {
    const row = codes.slice(at, at + 6).reduce((number, code) => number * base + code);
    out.bits(row, width);
  }
}

export function readField(input: BitReader): Field {
  const rows = input.bits(4);
  if (rows > ROWS) input.damaged();
  const { base, width } = input.flag() ? PLAIN_ROW : ANY_ROW;
  const cells: Cell[] = [];
  while (cells.length < CELL_COUNT) {
    const row = cells.length < rows * 6 ? input.bits(width) : 0;
    if (row >= base ** 6) input.damaged();
    for (const column of COLUMNS) cells.push(CELLS[Math.floor(row / base ** (6 - column)) % base]);
  }
  return cells;
}

export function writeDrop(out: BitWriter, { ojama }: OjamaDrop): void {
  for (const column of COLUMNS) out.count(ojama[column - 1], ROWS);
}

export const readDrop = (input: BitReader): OjamaDrop => ({ ojama: COLUMNS.map(() => input.count(ROWS)) });

export function writeEdit(out: BitWriter, { cells }: FieldEdit): void {
  out.count(cells.length, CELL_COUNT);
  for (const { index, cell } of cells) {
    if (index >= CELL_COUNT) out.invalid();
    out.bits(index, 7);
    out.oneOf(CELLS, cell, 4);
  }
}

export function readEdit(input: BitReader): FieldEdit {
  const cells = Array.from({ length: input.count(CELL_COUNT) }, () => ({
    index: input.bits(7),
    cell: entryOf(CELLS, input.bits(4))
  }));
  return cells.some(({ index }) => index >= CELL_COUNT) ? input.damaged() : { kind: 'edit', cells };
}
