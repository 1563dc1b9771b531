import type { Mark } from '../../../engine/mark.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import { CELLS, INKS, MARK_KINDS, MARK_LETTERS, MAX_MARKS, entryOf } from './codes.ts';
import type { Layout } from './size.ts';

/** A position's marks, under its number in the tree's order. The start is 0. */
export type MarkedPosition = [number: number, marks: readonly Mark[]];

function writeCell(out: BitWriter, index: number, { columns, rows, bits }: Layout): void {
  if (index >= columns * rows) out.invalid();
  out.bits(index, bits.index);
}

function readCell(input: BitReader, { columns, rows, bits }: Layout): number {
  const index = input.bits(bits.index);
  return index < columns * rows ? index : input.damaged();
}

function writeMark(out: BitWriter, mark: Mark, layout: Layout): void {
  out.count(mark.step);
  out.oneOf(MARK_KINDS, mark.kind, 3);
  writeCell(out, mark.index, layout);
  if (mark.kind === 'ghost') return out.oneOf(CELLS, mark.cell, 4);
  out.oneOf(INKS, mark.ink, 3);
  if (mark.kind === 'arrow') writeCell(out, mark.to, layout);
  if (mark.kind === 'letter') out.oneOf(MARK_LETTERS, mark.letter, 6);
}

function readMark(input: BitReader, layout: Layout): Mark {
  const step = input.count();
  const kind = entryOf(MARK_KINDS, input.bits(3));
  const index = readCell(input, layout);
  if (kind === 'ghost') return { step, kind, index, cell: entryOf(CELLS, input.bits(4)) };
  const ink = entryOf(INKS, input.bits(3));
  if (kind === 'arrow') return { step, kind, index, ink, to: readCell(input, layout) };
  if (kind === 'letter') return { step, kind, index, ink, letter: entryOf(MARK_LETTERS, input.bits(6)) };
  return { step, kind, index, ink };
}

export function writeMarks(out: BitWriter, positions: readonly MarkedPosition[], layout: Layout): void {
  out.count(positions.length);
  for (const [number, marks] of positions) {
    out.count(number);
    out.count(marks.length, MAX_MARKS);
    for (const mark of marks) writeMark(out, mark, layout);
  }
}

export function readMarks(input: BitReader, layout: Layout): MarkedPosition[] {
  const positions: MarkedPosition[] = [];
  for (let left = input.count(); left; left--)
    positions.push([
      input.count(),
      Array.from({ length: input.count(MAX_MARKS) }, () => readMark(input, layout))
    ]);
  return positions;
}
