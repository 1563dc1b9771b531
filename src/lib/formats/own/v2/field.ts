import type { Cell, Field } from '../../../engine/field.ts';
import type { FieldEdit } from '../../../engine/move.ts';
import type { OjamaDrop } from '../../../engine/pair.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import { ANY_RUN, CELLS, CELL_COUNT, COLUMNS, PLAIN_RUN, ROWS, RUN, entryOf } from './codes.ts';
import { USUAL_LAYOUT, type Layout } from './size.ts';

// A field, and the two things that change one without a pair.

export function writeField(
  out: BitWriter,
  field: Field,
  { columns, rows, bits }: Layout = USUAL_LAYOUT
): void {
  const codes = field.map((cell) => CELLS.indexOf(cell));
  if (codes.length !== columns * rows || codes.some((code) => code < 0 || code >= ANY_RUN.base))
    out.invalid();
  const used = Math.ceil((codes.map(Boolean).lastIndexOf(true) + 1) / columns);
  out.bits(used, bits.row);
  const { base, width } = out.flag(Math.max(...codes) < PLAIN_RUN.base) ? PLAIN_RUN : ANY_RUN;
  for (let at = 0; at < used * columns; at += RUN) {
    let run = 0;
    for (let place = 0; place < RUN; place++) run = run * base + (codes[at + place] ?? 0);
    out.bits(run, width);
  }
}

export function readField(input: BitReader, { columns, rows, bits }: Layout = USUAL_LAYOUT): Field {
  const used = input.bits(bits.row);
  if (used > rows) input.damaged();
  const { base, width } = input.flag() ? PLAIN_RUN : ANY_RUN;
  const cells: Cell[] = [];
  while (cells.length < columns * rows) {
    const run = cells.length < used * columns ? input.bits(width) : 0;
    if (run >= base ** RUN) input.damaged();
    for (let place = RUN - 1; place >= 0; place--) cells.push(CELLS[Math.floor(run / base ** place) % base]);
  }
  if (cells.slice(used * columns).some((cell) => cell !== '.')) input.damaged();
  return cells.slice(0, columns * rows);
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
