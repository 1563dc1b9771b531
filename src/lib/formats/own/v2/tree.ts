import type { Move, Timed } from '../../../engine/move.ts';
import { descendants, type MoveNode, type Tree } from '../../../study/tree.ts';
import type { BitReader } from '../v1/bit-reader.ts';
import type { BitWriter } from './bit-writer.ts';
import { LONG_DROP, MAX_NOTE, PLACEMENTS, TREE_CODE, UNTIMED, entryOf } from './codes.ts';
import { readDrop, readEdit, writeDrop, writeEdit } from './field.ts';

/** Each id's number in the order that the nodes are written: depth first, from 1. The root has none. */
export const numbersOf = (tree: Tree): Map<number, number> =>
  new Map(descendants(tree).map(({ id }, index) => [id, index + 1]));

export function writeTree(out: BitWriter, tree: Tree): void {
  const numbers = numbersOf(tree);
  let rate = UNTIMED;
  for (const [written, { parent, move, note, right, tried }] of descendants(tree).entries()) {
    const back = written - (numbers.get(parent) ?? 0);
    if (back) {
      out.bits(TREE_CODE.parent, 5);
      out.count(back);
    }
    if (move.kind === 'ojama') {
      out.bits(TREE_CODE.ojama, 5);
      writeDrop(out, move);
    } else if (move.kind === 'edit') {
      out.bits(TREE_CODE.edit, 5);
      writeEdit(out, move);
    } else {
      if ((move.timed?.rate ?? UNTIMED) !== rate) {
        rate = move.timed?.rate ?? UNTIMED;
        out.bits(TREE_CODE.rate, 5);
        out.count(rate);
      }
      const { column, direction } = move.placement;
      const code = PLACEMENTS.findIndex((known) => known.column === column && known.direction === direction);
      out.bits(code, 5);
      if (move.timed) writeSoftDrop(out, move.timed);
    }
    if (right) out.bits(TREE_CODE.right, 5);
    if (tried) out.bits(TREE_CODE.tried, 5);
    if (note) {
      out.bits(TREE_CODE.note, 5);
      out.text(note, MAX_NOTE);
    }
  }
  out.bits(TREE_CODE.end, 5);
}

function writeSoftDrop(out: BitWriter, { drop, rate }: Timed): void {
  if (rate === UNTIMED) out.invalid();
  out.bits(Math.min(drop, LONG_DROP), 4);
  if (drop >= LONG_DROP) out.count(drop - LONG_DROP);
}

function readSoftDrop(input: BitReader): number {
  const drop = input.bits(4);
  return drop < LONG_DROP ? drop : drop + input.count();
}

export function readTree(input: BitReader): Tree {
  const tree: MoveNode[] = [];
  let parent = 0;
  let rate = UNTIMED;
  const add = (move: Move): void => {
    parent = tree.push({ id: tree.length + 1, parent, move, note: '' });
  };
  const last = (): MoveNode => tree.at(-1) ?? input.damaged();
  for (let code = input.bits(5); code !== TREE_CODE.end; code = input.bits(5)) {
    if (code === TREE_CODE.parent) parent = tree.length - input.count(tree.length);
    else if (code === TREE_CODE.rate) rate = input.count();
    else if (code === TREE_CODE.note) last().note = input.text(MAX_NOTE);
    else if (code === TREE_CODE.right) last().right = true;
    else if (code === TREE_CODE.tried) last().tried = true;
    else if (code === TREE_CODE.ojama) add({ kind: 'ojama', ...readDrop(input) });
    else if (code === TREE_CODE.edit) add(readEdit(input));
    else {
      const placement = { ...entryOf(PLACEMENTS, code) };
      add({
        kind: 'pair',
        placement,
        ...(rate !== UNTIMED && { timed: { drop: readSoftDrop(input), rate } })
      });
    }
  }
  return tree;
}
