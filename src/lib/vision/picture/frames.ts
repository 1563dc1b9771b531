import { COLUMNS, VISIBLE_ROWS, columnOf, indexAt, isInField, rowOf } from '../../engine/field.ts';
import type { Frame, Picture } from './pixels.ts';

const LEAST_CELL_PIXELS = 4;

/** A frame drawn by hand may stray half a cell over the edge. */
export function fits({ x, y, width, height }: Frame, image: Picture): boolean {
  const cell = Math.min(width / COLUMNS, height / VISIBLE_ROWS);
  const overhang = Math.max(-x, -y, x + width - image.width, y + height - image.height);
  return cell >= LEAST_CELL_PIXELS && overhang <= cell / 2;
}

export interface Point {
  x: number;
  y: number;
}

export const middleOfCell = ({ x, y, width, height }: Frame, index: number): Point => ({
  x: x + ((columnOf(index) - 0.5) * width) / COLUMNS,
  y: y + ((VISIBLE_ROWS - rowOf(index) + 0.5) * height) / VISIBLE_ROWS
});

export function cellUnder({ x, y, width, height }: Frame, point: Point): number | undefined {
  const column = 1 + Math.floor(((point.x - x) * COLUMNS) / width);
  const row = VISIBLE_ROWS - Math.floor(((point.y - y) * VISIBLE_ROWS) / height);
  return isInField(column, row) ? indexAt(column, row) : undefined;
}

export function isNear(a: Frame, b: Frame): boolean {
  const gaps = [a.x - b.x, a.y - b.y, a.x + a.width - b.x - b.width, a.y + a.height - b.y - b.height];
  return gaps.every((gap) => Math.abs(gap) < a.width / COLUMNS / 2);
}
