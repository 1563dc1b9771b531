import { COLUMN_NUMBERS, ROWS } from '../../engine/field.ts';
import { PLACEMENTS, placementIndex, type OjamaDrop, type Timed } from '../../engine/pair.ts';
import { MAX_NOTE } from '../../study/study.ts';
import { ROOT, descendants, type MoveNode, type Tree } from '../../study/tree.ts';
import { damaged, type BitReader, type BitWriter } from './bits.ts';

/** Five-bit codes. Those below 22 are placements. */
const CODE = { ojama: 22, note: 23, parent: 24, rate: 25, end: 31 };
const LONG_DROP = 15;
/** In place of a rate: the moves that follow were not played in real time. */
const UNTIMED = 0;

export function writeDrop(out: BitWriter, { ojama }: OjamaDrop): void {
  for (const column of COLUMN_NUMBERS) out.count(ojama[column - 1]);
}

export const readDrop = (input: BitReader): OjamaDrop => ({
  ojama: COLUMN_NUMBERS.map(() => input.count(ROWS))
});

/** Writes the moves in depth-first order, and returns each id's number in that order. */
export function writeTree(out: BitWriter, tree: Tree): Map<number, number> {
  const numbers = new Map([[ROOT, ROOT]]);
  let previous = ROOT;
  let rate = UNTIMED;
  for (const { id, parent, move, note } of descendants(tree)) {
    if (parent !== previous) {
      out.bits(CODE.parent, 5);
      out.count(numbers.size - 1 - numbers.get(parent)!);
    }
    if ('ojama' in move) {
      out.bits(CODE.ojama, 5);
      writeDrop(out, move);
    } else {
      if ((move.timed?.rate ?? UNTIMED) !== rate) {
        rate = move.timed?.rate ?? UNTIMED;
        out.bits(CODE.rate, 5);
        out.count(rate);
      }
      out.bits(placementIndex(move.placement), 5);
      if (move.timed) writeSoftDrop(out, move.timed);
    }
    if (note) {
      out.bits(CODE.note, 5);
      out.text(note, MAX_NOTE);
    }
    numbers.set(id, numbers.size);
    previous = id;
  }
  out.bits(CODE.end, 5);
  return numbers;
}

function writeSoftDrop(out: BitWriter, { drop }: Timed): void {
  out.bits(Math.min(drop, LONG_DROP), 4);
  if (drop >= LONG_DROP) out.count(drop - LONG_DROP);
}

function readSoftDrop(input: BitReader): number {
  const drop = input.bits(4);
  return drop < LONG_DROP ? drop : drop + input.count();
}

export function readTree(input: BitReader): Tree {
  const tree: MoveNode[] = [];
  let parent = ROOT;
  let rate = UNTIMED;
  const add = (move: MoveNode['move']): void => {
    parent = tree.push({ id: tree.length + 1, parent, move, note: '' });
  };
  for (let code = input.bits(5); code !== CODE.end; code = input.bits(5)) {
    if (code === CODE.parent) parent = tree.length - input.count(tree.length);
    else if (code === CODE.rate) rate = input.count();
    else if (code === CODE.note) (tree.at(-1) ?? damaged()).note = input.text(MAX_NOTE);
    else if (code === CODE.ojama) add(readDrop(input));
    else {
      const placement = PLACEMENTS[code] ?? damaged();
      add(rate === UNTIMED ? { placement } : { placement, timed: { drop: readSoftDrop(input), rate } });
    }
  }
  return tree;
}
