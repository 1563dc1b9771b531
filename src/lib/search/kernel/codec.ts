// Between the engine's values and the kernel's memory.
import { CELL_COUNT, columnOf, rowOf, type Cell, type Field } from '../../engine/field.ts';
import { settle } from '../../engine/gravity.ts';
import { DIRECTIONS, PLACEMENTS, coloursOf, type Pair, type Placement } from '../../engine/pair.ts';
import { KERNEL_CELLS, SearchError } from './limits.ts';
import type { Kernel } from './load-kernel.ts';

export const FIELD_WORDS = 12;
const LANES = 8;

export const codeOf = (cell: Cell): number => KERNEL_CELLS.indexOf(cell);
export const moveOf = ({ column, direction }: Placement): number =>
  4 * column + DIRECTIONS.indexOf(direction);
export const placementOf = (move: number): Placement => ({
  column: move >> 2,
  direction: DIRECTIONS[move & 3]
});
export const placementsIn = (moves: number): Placement[] =>
  PLACEMENTS.filter((placement) => moves & (1 << moveOf(placement)));

export const wordsAt = (kernel: Kernel, address: number): Int32Array =>
  new Int32Array(kernel.memory.buffer, address);
export const floatsAt = (kernel: Kernel, address: number): Float32Array =>
  new Float32Array(kernel.memory.buffer, address);
export const lanesAt = (kernel: Kernel, address: number): Uint16Array =>
  new Uint16Array(kernel.memory.buffer, address);
export const bytesAt = (kernel: Kernel, address: number): Uint8Array =>
  new Uint8Array(kernel.memory.buffer, address);

/** Floating puyos fall first. */
export function loadField(kernel: Kernel, field: Field, address: number = kernel.FIELD.value): void {
  const lanes = lanesAt(kernel, address).fill(0, 0, 3 * LANES);
  settle(field).field.forEach((cell, index) => {
    const code = codeOf(cell);
    if (code < 0) throw new SearchError('unsupportedCells');
    for (let plane = 0; code >> plane; plane++)
      lanes[plane * LANES + columnOf(index)] |= ((code >> plane) & 1) << (rowOf(index) - 1);
  });
}

export function fieldAt(kernel: Kernel, address: number): Field {
  const lanes = lanesAt(kernel, address);
  return Array.from({ length: CELL_COUNT }, (_, index) => {
    const bit = (plane: number): number =>
      ((lanes[plane * LANES + columnOf(index)] >> (rowOf(index) - 1)) & 1) << plane;
    return KERNEL_CELLS[bit(0) | bit(1) | bit(2)];
  });
}

export function loadPairs(
  kernel: Kernel,
  pairs: readonly Pair[],
  address: number = kernel.PAIRS.value
): void {
  const bytes = pairs.map((pair) => {
    const [axis, child] = coloursOf(pair);
    return codeOf(axis) | (codeOf(child) << 4);
  });
  bytesAt(kernel, address).set(bytes);
}
