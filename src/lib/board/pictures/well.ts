import { COLOURS, isColour, type Field } from '../../engine/field.ts';
import { STANDARD_GRID, type Grid } from '../../engine/grid.ts';
import type { Drawing, Letters } from '../../engine/mark.ts';
import { PAINT, layersOf } from '../art.ts';
import { TONES, backdrop, hiddenRows, numbers } from '../backdrop.ts';
import { drawingShapes } from '../drawing-shapes.ts';
import { CELL, centreX, centreY, inCell, joinsAt, wellSize } from '../geometry.ts';
import { box, circle, type Shape } from '../shapes.ts';

/** A field at one moment. */
export interface Still {
  field: Field;
  /** These stand out, and the rest is dimmed. */
  lit?: readonly number[];
  drawings?: readonly Drawing[];
}

export function rowsInUse({ field, drawings = [] }: Still, { heightsOf, rowOf }: Grid): number {
  const marked = drawings.flatMap((mark) => (mark.kind === 'arrow' ? [mark.index, mark.to] : mark.index));
  return Math.max(1, ...heightsOf(field), ...marked.map(rowOf));
}

/** How a picture draws its fields. */
export interface WellLook {
  grid: Grid;
  letters?: Letters;
  /** Coloured puyos have no faces, so that a picture of thousands stays light. */
  plain?: boolean;
}

/** By name, since an animation holds each picture of a puyo thousands of times. */
const layers: Record<string, Shape[]> = {};

function beads(field: Field, cells: readonly number[], grid: Grid): Shape[] {
  return COLOURS.flatMap((colour) => {
    const own = cells.filter((index) => field[index] === colour);
    const from = (index: number): string => `M${centreX(index, grid)} ${centreY(index, grid)}`;
    const necks = own.flatMap((index) => {
      const joins = joinsAt(field, index, grid);
      return [`h${CELL}`, `v${CELL}`]
        .filter((_, side) => (joins >> side) & 1)
        .map((neck) => from(index) + neck);
    });
    const stroke = PAINT[colour].body;
    return [
      { d: own.map((index) => `${from(index)}h1`).join(''), stroke, width: 90 },
      { d: necks.join(''), stroke, width: 46 }
    ].filter(({ d }) => d);
  });
}

function puyoShapes(field: Field, cells: readonly number[], { grid, letters, plain }: WellLook): Shape[] {
  const drawn = cells.flatMap((index) => {
    const cell = field[index];
    if (cell === '.' || (plain && isColour(cell))) return [];
    const joins = joinsAt(field, index, grid);
    const name = `rensa-${cell}${joins}${(isColour(cell) && letters?.[cell]) || ''}`;
    return { ...inCell(index, (layers[name] ??= layersOf(cell, joins, letters)), grid), name };
  });
  return plain ? [...beads(field, cells, grid), ...drawn] : drawn;
}

/** The picture reader takes whatever is in a violet rim for six columns, so a field of another size gets a grey one. */
const withGreyRim = (shape: Shape): Shape =>
  'stroke' in shape && shape.stroke === TONES.rim ? { ...shape, stroke: '#9a98ab' } : shape;

/** The lowest `rows` rows of a field with their frame, in the live board's coordinates. */
export function wellShapes({ field, lit, drawings = [] }: Still, rows: number, look: WellLook): Shape[] {
  const { grid, letters } = look;
  const { width, height } = wellSize(grid);
  const unlit = [...field.keys()].filter((index) => !lit?.includes(index));
  const veil = { d: box(0, height - rows * CELL, width, rows * CELL), fill: TONES.well, opacity: 0.65 };
  const halo = { d: circle(52), fill: '#ffffffd9' };
  const behind = backdrop(rows, 10, 0, grid);
  return [
    ...(grid === STANDARD_GRID ? behind : behind.map(withGreyRim)),
    ...numbers(rows, 30, grid),
    ...puyoShapes(field, unlit, look),
    ...(lit
      ? [
          veil,
          ...lit.map((index) => inCell(index, [halo], grid)),
          ...puyoShapes(field, lit, { ...look, plain: false })
        ]
      : []),
    ...hiddenRows(rows, 0, grid),
    ...drawingShapes(drawings, field, letters, grid)
  ];
}
