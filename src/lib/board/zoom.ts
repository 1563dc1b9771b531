import type { Grid } from '../engine/grid.ts';
import { TONES } from './backdrop.ts';
import { CELL, spreadOf } from './geometry.ts';
import type { TextShape } from './shapes.ts';

/** The part of a field that fills the well. `left` and `bottom` are the cells out of sight on those sides. */
export interface Zoom {
  scale: number;
  left: number;
  bottom: number;
}

export const WHOLE: Zoom = { scale: 1, left: 0, bottom: 0 };

/** Where on the screen the board inside `within` shows its field. */
export const windowOf = (within: Element): DOMRect => within.querySelector('canvas')!.getBoundingClientRect();

/** The part that is in sight, in the units of the whole well. */
export function inSight(
  { scale, left, bottom }: Zoom,
  { columns, rows }: Grid
): Record<'x' | 'y' | 'width' | 'height', number> {
  const [width, height] = [(columns * CELL) / scale, (rows * CELL) / scale];
  return { x: left * CELL, y: (rows - bottom) * CELL - height, width, height };
}

/** The pixels that a number needs, across and up. */
const ROOM = { column: 17, row: 12 };

/** The numbers of what is in sight, along the rim. Where cells are only `pixels` wide, some are left out. */
export function rulers({ scale, left, bottom }: Zoom, pixels: number, grid: Grid): TextShape[] {
  const spread = spreadOf(grid);
  const floor = grid.rows * CELL;
  const look = { size: 26 * spread, fill: TONES.muted };
  const along = (count: number, passed: number, room: number): [string, number][] =>
    Array.from({ length: count }, (_, at): [string, number] => [
      `${at + 1}`,
      (at + 0.5 - passed) * scale * CELL
    ]).filter(
      ([, place], at) => place > 0 && place < count * CELL && (at + 1) % Math.ceil(room / pixels) === 0
    );
  return [
    ...along(grid.rows, bottom, ROOM.row).map(([text, up]) => ({
      ...look,
      text,
      x: -33 * spread,
      y: floor - up
    })),
    ...along(grid.columns, left, ROOM.column).map(([text, x]) => ({
      ...look,
      text,
      x,
      y: floor + 32 * spread
    }))
  ];
}
