// Moving, copying, mirroring and recolouring a part of a field.
import type { Colour, Field } from '../../engine/field.ts';
import type { Grid } from '../../engine/grid.ts';
import type { Mark } from '../../engine/mark.ts';
import { swapColours } from './field-edits.ts';
import { movedMarks, swapGhosts } from './mark-edits.ts';

export interface Square {
  column: number;
  row: number;
}

/** A rectangle of cells, by its outermost columns and rows. */
export interface Block {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export interface Layer {
  field: Field;
  marks: readonly Mark[];
}

/** A block that is held above the rest of its field, so that what it passes over comes back. */
export interface Lifted {
  grid: Grid;
  block: Block;
  above: Layer;
  below: Layer;
}

export const blockBetween = (a: Square, b: Square): Block => ({
  left: Math.min(a.column, b.column),
  right: Math.max(a.column, b.column),
  bottom: Math.min(a.row, b.row),
  top: Math.max(a.row, b.row)
});

export const isInBlock = ({ left, right, bottom, top }: Block, { column, row }: Square): boolean =>
  column >= left && column <= right && row >= bottom && row <= top;

const endOf = (mark: Mark): number => (mark.kind === 'arrow' ? mark.to : mark.index);
const samePlace = (a: Mark, b: Mark): boolean =>
  a.kind === b.kind && a.step === b.step && a.index === b.index && endOf(a) === endOf(b);

/** An arrow goes with the block if both of its ends are inside. */
export function liftBlock({ field, marks }: Layer, block: Block, grid: Grid): Lifted {
  grid.check(field);
  const isInside = (index: number): boolean =>
    isInBlock(block, { column: grid.columnOf(index), row: grid.rowOf(index) });
  const layer = (inside: boolean): Layer => ({
    field: field.map((cell, index) => (isInside(index) === inside ? cell : '.')),
    marks: marks.filter((mark) => (isInside(mark.index) && isInside(endOf(mark))) === inside)
  });
  return { grid, block, above: layer(true), below: layer(false) };
}

/** The field with the block put down. Its empty cells cover nothing. */
export const layBlock = ({ above, below }: Lifted): Layer => ({
  field: above.field.map((cell, index) => (cell === '.' ? below.field[index] : cell)),
  marks: [...below.marks.filter((mark) => !above.marks.some((over) => samePlace(mark, over))), ...above.marks]
});

function carried({ grid, above }: Lifted, target: (column: number, row: number) => [number, number]): Layer {
  const field = [...grid.empty];
  above.field.forEach((cell, index) => {
    if (cell !== '.') field[grid.indexAt(...target(grid.columnOf(index), grid.rowOf(index)))] = cell;
  });
  return { field, marks: movedMarks(above.marks, target, grid) };
}

/** It stops at the edges of the field. A block that cannot move is given back. */
export function moveBlock(lifted: Lifted, columns: number, rows: number): Lifted {
  const { left, right, bottom, top } = lifted.block;
  const across = Math.min(Math.max(columns, 1 - left), lifted.grid.columns - right);
  const up = Math.min(Math.max(rows, 1 - bottom), lifted.grid.rows - top);
  if (!across && !up) return lifted;
  return {
    ...lifted,
    block: { left: left + across, right: right + across, bottom: bottom + up, top: top + up },
    above: carried(lifted, (column, row) => [column + across, row + up])
  };
}

export const mirrorBlock = (lifted: Lifted): Lifted => ({
  ...lifted,
  above: carried(lifted, (column, row) => [lifted.block.left + lifted.block.right - column, row])
});

export const recolourBlock = (lifted: Lifted, a: Colour, b: Colour): Lifted => ({
  ...lifted,
  above: { field: swapColours(lifted.above.field, a, b), marks: swapGhosts(lifted.above.marks, a, b) }
});

/** Leaves the block where it is, marks and all, and holds a copy of its puyos. */
export const copyBlock = (lifted: Lifted): Lifted => ({
  ...lifted,
  above: { field: lifted.above.field, marks: [] },
  below: layBlock(lifted)
});
