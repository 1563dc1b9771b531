import { isColour, type Field } from '../engine/field.ts';
import { STANDARD_GRID, type Grid } from '../engine/grid.ts';
import type { Drawing, Ink, Letters } from '../engine/mark.ts';
import { PAINT, layersOf } from './art.ts';
import { TONES } from './backdrop.ts';
import { centreX, centreY, inCell } from './geometry.ts';
import { circle, oval, type PathShape, type Shape, type ShapeGroup } from './shapes.ts';

/** Paler than the puyos, so that an ink shows on its own colour. */
export const INK_COLOURS: Record<Ink, string> = {
  green: '#8dffb0',
  red: '#ff8296',
  blue: '#7fdcff',
  yellow: '#fff07a'
};
const CASING = TONES.well;

type DrawingShape = ShapeGroup & Pick<Drawing, 'kind'>;

/** From the bottom up. */
const STACKING: Drawing['kind'][] = ['shade', 'ghost', 'ring', 'cross', 'arrow', 'letter'];
const TILE = 'M-35-49H35Q49-49 49-35V35Q49 49 35 49H-35Q-49 49-49 35V-35Q-49-49-35-49Z';
const BADGE_CORNER = 31;

const cased = (d: string, stroke: string, width: number): PathShape[] => [
  { d, stroke: CASING, width: width + 8 },
  { d, stroke, width }
];

/** It starts and stops short of the two centres, where the faces are. */
function arrow(across: number, down: number): string {
  const length = Math.hypot(across, down) || 1;
  const [cos, sin] = [across / length, down / length];
  const tip = length - 20;
  const side = [
    [22, 5],
    [tip - 36, 7],
    [tip - 38, 23]
  ];
  const corners = [...side, [tip, 0], ...side.map(([along, out]) => [along, -out]).reverse()];
  const points = corners.map(([along, out]) =>
    [along * cos - out * sin, along * sin + out * cos].map((value) => value.toFixed(1)).join(' ')
  );
  return `M${points.join('L')}Z`;
}

/** Around the centre of the drawing's cell. */
function shapesOf(drawing: Drawing, occupied: boolean, grid: Grid, letters?: Letters): Shape[] {
  if (drawing.kind === 'ghost') {
    const { cell } = drawing;
    const stroke = isColour(cell) ? PAINT[cell].body : '#ffffff';
    return [
      { d: circle(42), fill: `${stroke}26`, stroke, width: 5, dashes: [10, 12] },
      { x: 0, y: 0, scale: 0.64, shapes: cell === '.' ? [] : layersOf(cell, 0, letters) }
    ];
  }
  const ink = INK_COLOURS[drawing.ink];
  switch (drawing.kind) {
    case 'shade': {
      const fill = occupied ? { d: TILE + circle(42), fill: `${ink}b3` } : { d: TILE, fill: `${ink}4d` };
      return [fill, { d: TILE, stroke: `${ink}b3`, width: 3 }];
    }
    case 'ring':
      return cased(circle(45), ink, 9);
    case 'cross':
      return cased('M-28-28L28 28M28-28L-28 28', ink, 11);
    case 'arrow': {
      const { index, to } = drawing;
      const d = arrow(centreX(to, grid) - centreX(index, grid), centreY(to, grid) - centreY(index, grid));
      return [...cased(d, ink, 4), { d, fill: ink }];
    }
    case 'letter': {
      if (!occupied) return [{ text: drawing.letter, x: 0, y: 0, size: 68, fill: ink }];
      const [x, y] = [BADGE_CORNER, -BADGE_CORNER];
      return [
        { d: oval(x, y, 24), fill: ink, stroke: CASING, width: 4 },
        { text: drawing.letter, x, y, size: 38, fill: CASING }
      ];
    }
  }
}

/** An author's drawings over a field, in the order to paint them. The live board and the pictures share it. */
export function drawingShapes(
  drawings: readonly Drawing[],
  field: Field,
  letters?: Letters,
  grid: Grid = STANDARD_GRID
): DrawingShape[] {
  const covered = new Set(
    drawings.filter(({ kind }) => kind === 'ghost' || kind === 'cross').map(({ index }) => index)
  );
  const isOccupied = ({ kind, index }: Drawing): boolean =>
    field[index] !== '.' || (kind === 'letter' && covered.has(index));
  return STACKING.flatMap((kind) => drawings.filter((drawing) => drawing.kind === kind)).map((drawing) => ({
    kind: drawing.kind,
    ...inCell(drawing.index, shapesOf(drawing, isOccupied(drawing), grid, letters), grid)
  }));
}
