import { timesOf } from '../../../engine/move.ts';
import { descendants, type Tree } from '../../../study/tree.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';

// The real-time clock at each timed move, as a step from the one written before it.

/** Undefined for a move that has no time. */
export const clocksOf = (tree: Tree): (number | undefined)[] =>
  timesOf(descendants(tree)).map(({ seconds }) => seconds);

export function writeClocks(out: BitWriter, clocks: (number | undefined)[]): void {
  let last = 0;
  out.count(clocks.length);
  for (const seconds of clocks) {
    const step = (seconds ?? last) - last;
    out.count(seconds === undefined ? 0 : step < 0 ? -2 * step : 2 * step + 1);
    last += step;
  }
}

export function readClocks(input: BitReader): (number | undefined)[] {
  const clocks: (number | undefined)[] = [];
  let last = 0;
  for (let left = input.count(); left; left--) {
    const code = input.count();
    last += code % 2 ? (code - 1) / 2 : -code / 2;
    clocks.push(last < 0 ? input.damaged() : code ? last : undefined);
  }
  return clocks;
}

/** Gives the moves of a tree that has just been read their times. */
export function setClocks(input: BitReader, tree: Tree, clocks: (number | undefined)[]): void {
  const timed = timesOf(tree);
  for (const [nth, seconds] of clocks.entries())
    if (seconds !== undefined) (timed[nth] ?? input.damaged()).seconds = seconds;
}
