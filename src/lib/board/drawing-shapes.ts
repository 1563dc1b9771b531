import { isColour, type Field } from '../engine/field.ts';
import type { Drawing, Ink, Letters } from '../engine/mark.ts';
import { PAINT, layersOf, type Layer } from './art.ts';
import { centreX, centreY } from './geometry.ts';

/** Paler than the puyos, so that an ink shows on its own colour. */
export const INK_COLOURS: Record<Ink, string> = {
  green: '#8dffb0',
  red: '#ff8296',
  blue: '#7fdcff',
  yellow: '#fff07a'
};
const CASING = '#110e2c';

/** One drawing in the board's units: paths with round ends and corners, then any text, all around (x, y). */
export interface Outline {
  kind: Drawing['kind'];
  x: number;
  y: number;
  layers: (Layer & { scale?: number; dash?: number[] })[];
  /** Bold, and centred on (x, y) both ways. */
  text?: { value: string; size: number; fill: string };
}

/** From the bottom up. */
const STACKING: Drawing['kind'][] = ['shade', 'ghost', 'ring', 'cross', 'arrow', 'letter'];
const TILE = 'M-35-49H35Q49-49 49-35V35Q49 49 35 49H-35Q-49 49-49 35V-35Q-49-49-35-49Z';
const BADGE_CORNER = 31;

/** Anticlockwise, so that it cuts a hole in `TILE`. */
const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

const cased = (d: string, stroke: string, width: number): Layer[] => [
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

function shapeOf(drawing: Drawing, occupied: boolean, letters?: Letters): Outline {
  const { kind, index } = drawing;
  const at = { kind, x: centreX(index), y: centreY(index) };
  if (drawing.kind === 'ghost') {
    const { cell } = drawing;
    const stroke = isColour(cell) ? PAINT[cell].body : '#ffffff';
    const puyo = cell === '.' ? [] : layersOf(cell, 0, letters).map((layer) => ({ ...layer, scale: 0.64 }));
    return {
      ...at,
      layers: [{ d: circle(42), fill: `${stroke}26`, stroke, width: 5, dash: [10, 12] }, ...puyo]
    };
  }
  const ink = INK_COLOURS[drawing.ink];
  switch (drawing.kind) {
    case 'shade': {
      const fill = occupied ? { d: TILE + circle(42), fill: `${ink}b3` } : { d: TILE, fill: `${ink}4d` };
      return { ...at, layers: [fill, { d: TILE, stroke: `${ink}b3`, width: 3 }] };
    }
    case 'ring':
      return { ...at, layers: cased(circle(45), ink, 9) };
    case 'cross':
      return { ...at, layers: cased('M-28-28L28 28M28-28L-28 28', ink, 11) };
    case 'arrow': {
      const d = arrow(centreX(drawing.to) - at.x, centreY(drawing.to) - at.y);
      return { ...at, layers: [...cased(d, ink, 4), { d, fill: ink }] };
    }
    case 'letter':
      if (!occupied) return { ...at, layers: [], text: { value: drawing.letter, size: 68, fill: ink } };
      return {
        kind,
        x: at.x + BADGE_CORNER,
        y: at.y - BADGE_CORNER,
        layers: [{ d: circle(24), fill: ink, stroke: CASING, width: 4 }],
        text: { value: drawing.letter, size: 38, fill: CASING }
      };
  }
}

/** An author's drawings over a field, in the order to paint them. The live board and the pictures share it. */
export function drawingShapes(drawings: readonly Drawing[], field: Field, letters?: Letters): Outline[] {
  const covered = new Set(
    drawings.filter(({ kind }) => kind === 'ghost' || kind === 'cross').map(({ index }) => index)
  );
  const isOccupied = ({ kind, index }: Drawing): boolean =>
    field[index] !== '.' || (kind === 'letter' && covered.has(index));
  return STACKING.flatMap((kind) => drawings.filter((drawing) => drawing.kind === kind)).map((drawing) =>
    shapeOf(drawing, isOccupied(drawing), letters)
  );
}
