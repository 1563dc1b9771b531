import {
  COLUMN_NUMBERS,
  ROWS,
  VISIBLE_ROWS,
  heightsOf,
  indexAt,
  isColour,
  rowOf,
  type Field
} from '../../engine/field.ts';
import type { Drawing, Letters } from '../../engine/mark.ts';
import { layersOf } from '../art.ts';
import { drawingShapes } from '../drawing-shapes.ts';
import { CELL, HEIGHT, WIDTH, centreX, centreY, joinsAt } from '../geometry.ts';
import type { ShapeGroup, Shape } from './picture.ts';

/** A field at one moment. */
export interface Still {
  field: Field;
  /** These stand out, and the rest is dimmed. */
  lit?: readonly number[];
  drawings?: readonly Drawing[];
}

/** The app's own, from its style sheet. */
export const TONES = {
  cabinet: '#2c2570',
  rim: '#7a6cf0',
  well: '#110e2c',
  text: '#f1efff',
  muted: '#cbc5f5',
  bright: '#ffcd38'
};

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const circle = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const inCell = (index: number, shapes: readonly Shape[]): ShapeGroup => ({
  x: centreX(index),
  y: centreY(index),
  shapes
});

export function rowsInUse({ field, drawings = [] }: Still): number {
  const marked = drawings.flatMap((mark) => (mark.kind === 'arrow' ? [mark.index, mark.to] : mark.index));
  return Math.max(1, ...heightsOf(field), ...marked.map(rowOf));
}

function backdrop(rows: number): Shape[] {
  const height = rows * CELL;
  const top = HEIGHT - height;
  const lines = Array.from({ length: rows - 1 }, (_, row) => `M0 ${top + (row + 1) * CELL}H${WIDTH}`);
  const choke = { d: 'M-20-20L20 20M20-20L-20 20', stroke: '#ff6b81', width: 12, opacity: 0.6 };
  return [
    { d: box(-5, top - 5, WIDTH + 10, height + 10), fill: TONES.rim, stroke: TONES.rim, width: 10 },
    { d: box(0, top, WIDTH, height), fill: TONES.well },
    { d: [1, 3, 5].map((stripe) => box(stripe * CELL, top, CELL, height)).join(''), fill: '#ffffff08' },
    { d: lines.join(''), stroke: '#ffffff0d', width: 2 },
    ...(rows < VISIBLE_ROWS ? [] : [inCell(indexAt(3, VISIBLE_ROWS), [choke])])
  ];
}

function numbers(rows: number): Shape[] {
  const number = (value: number, x: number, y: number): Shape => {
    return { text: String(value), x, y, size: 30, fill: TONES.muted };
  };
  return [
    ...Array.from({ length: rows }, (_, row) => number(row + 1, -37, HEIGHT - row * CELL - 39)),
    ...COLUMN_NUMBERS.map((column) => number(column, (column - 0.5) * CELL, HEIGHT + 44))
  ];
}

const HIDDEN_ROW: Shape[] = [
  { d: box(0, 0, WIDTH, CELL), fill: TONES.cabinet, opacity: 0.55 },
  { d: `M0 ${CELL}H${WIDTH}`, stroke: TONES.rim, width: 3, dashes: [10, 12] }
];

function markGroup({ x, y, layers, text }: ReturnType<typeof drawingShapes>[number]): ShapeGroup {
  const shapes: Shape[] = layers.map(({ scale, dash, ...layer }) => {
    const path = { ...layer, dashes: dash };
    return scale ? { x: 0, y: 0, scale, shapes: [path] } : path;
  });
  if (text) shapes.push({ text: text.value, x: 0, y: 0.36 * text.size, size: text.size, fill: text.fill });
  return { x, y, shapes };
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
    ...backdrop(rows),
    ...numbers(rows),
    ...puyos([...field.keys()].filter((index) => !lit?.includes(index))),
    ...(lit ? [veil, ...lit.map((index) => inCell(index, [halo])), ...puyos(lit)] : []),
    ...(rows < ROWS ? [] : HIDDEN_ROW),
    ...drawingShapes(drawings, field, letters).map(markGroup)
  ];
}
