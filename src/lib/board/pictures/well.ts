import { ROWS, heightsOf, isColour, rowOf, type Field } from '../../engine/field.ts';
import type { Drawing, Letters } from '../../engine/mark.ts';
import { layersOf } from '../art.ts';
import { TONES, backdrop, hiddenRow, numbers } from '../backdrop.ts';
import { drawingShapes } from '../drawing-shapes.ts';
import { CELL, HEIGHT, WIDTH, inCell, joinsAt } from '../geometry.ts';
import { box, circle, type Shape } from '../shapes.ts';

/** A field at one moment. */
export interface Still {
  field: Field;
  /** These stand out, and the rest is dimmed. */
  lit?: readonly number[];
  drawings?: readonly Drawing[];
}

export function rowsInUse({ field, drawings = [] }: Still): number {
  const marked = drawings.flatMap((mark) => (mark.kind === 'arrow' ? [mark.index, mark.to] : mark.index));
  return Math.max(1, ...heightsOf(field), ...marked.map(rowOf));
}

/** The lowest `rows` rows of a field with their frame, in the live board's coordinates. */
export function wellShapes({ field, lit, drawings = [] }: Still, rows: number, letters?: Letters): Shape[] {
  const puyos = (cells: readonly number[]): Shape[] =>
    cells.flatMap((index) => {
      const cell = field[index];
      if (cell === '.') return [];
      const joins = joinsAt(field, index);
      const name = `rensa-${cell}${joins}${(isColour(cell) && letters?.[cell]) || ''}`;
      return { ...inCell(index, layersOf(cell, joins, letters)), name };
    });
  const veil = { d: box(0, HEIGHT - rows * CELL, WIDTH, rows * CELL), fill: TONES.well, opacity: 0.65 };
  const halo = { d: circle(52), fill: '#ffffffd9' };
  return [
    ...backdrop(rows, 10, 0),
    ...numbers(rows, 30),
    ...puyos([...field.keys()].filter((index) => !lit?.includes(index))),
    ...(lit ? [veil, ...lit.map((index) => inCell(index, [halo])), ...puyos(lit)] : []),
    ...(rows < ROWS ? [] : hiddenRow(0)),
    ...drawingShapes(drawings, field, letters)
  ];
}
