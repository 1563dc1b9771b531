import type { Cell, Colour } from '../engine/field.ts';
import type { Letters } from '../engine/mark.ts';
import { circle, oval, type PathShape } from './shapes.ts';

// Every cell is drawn as paths in a 100 × 100 box around the origin, so that SVG and canvas share one picture.

export const PAINT: Record<Colour, { body: string; edge: string }> = {
  R: { body: '#f4545e', edge: '#a01827' },
  G: { body: '#43c85c', edge: '#14732e' },
  B: { body: '#438ef7', edge: '#1746a3' },
  Y: { body: '#ffd03b', edge: '#ab7100' },
  P: { body: '#b46cf2', edge: '#642aa3' }
};
const INK = '#221c33';

const twin = (x: number, y: number, rx: number, ry?: number): string =>
  oval(-x, y, rx, ry) + oval(x, y, rx, ry);
const line = (d: string, stroke: string = INK, width: number = 5): PathShape => ({ d, stroke, width });
const disc = (r: number, fill: string, stroke: string): PathShape => ({
  d: circle(r),
  fill,
  stroke,
  width: 4
});

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? inner : outer, (Math.PI * corner) / points];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

const GLOSS: PathShape[] = [
  { d: 'M-38 17A42 42 0 0 0 38 17A56 56 0 0 1-38 17Z', fill: '#0000001f' },
  { d: 'M-31-19Q-25-36-5-38Q2-37-3-32Q-17-29-24-18Q-30-13-31-19Z', fill: '#ffffffb3' }
];

/** Each colour has its own face, so that the field reads without colour. */
const FACES: Record<Colour, PathShape[]> = {
  R: [
    { d: 'M-30-9L-4 1A14 14 0 1 1-30-9ZM30-9L4 1A14 14 0 1 0 30-9Z', fill: '#fff' },
    { d: twin(15, 5, 6), fill: INK },
    line('M-31-11L-5-1M31-11L5-1')
  ],
  G: [
    { d: twin(15, 0, 13, 17), fill: '#fff' },
    { d: twin(13, 1, 6, 9), fill: INK }
  ],
  B: [line('M-29-1Q-18 12-7-1M29-1Q18 12 7-1', '#fff', 7), { d: oval(0, 20, 5), fill: INK }],
  Y: [
    { d: twin(16, -8, 5, 6), fill: INK },
    { d: 'M-21 7H21A21 20 0 0 1-21 7Z', fill: '#7a3410' }
  ],
  P: [
    { d: 'M-29 2Q0-31 29 2Q0 35-29 2Z', fill: '#fff' },
    { d: oval(0, 2, 10), fill: INK }
  ]
};

const GLYPHS: Record<string, string> = {
  A: 'M-17 22L0-20L17 22M-11 10H11',
  B: 'M-12 0H3C18 0 18-20 2-20H-12V22H4C21 22 21 0 3 0',
  C: 'M15-14A20 21 0 1 0 15 16',
  D: 'M-13-20V22H-4C25 22 25-20-4-20Z',
  E: 'M14-20H-12V22H14M-12 1H10'
};

const OTHERS: Record<Exclude<Cell, Colour | '.'>, PathShape[]> = {
  O: [disc(40, '#cbd2de', '#6f7a8f'), GLOSS[1], line('M-21 0H-9M21 0H9M-8 17H8', '#465066')],
  N: [disc(41, '#fff3d1', '#c77d0a'), { d: star(5, 30, 13), fill: '#e08a00' }],
  H: [
    { d: 'M-30-44H30L44-30V30L30 44H-30L-44 30V-30Z', fill: '#a5d5e6', stroke: '#3f7288', width: 4 },
    disc(28, '#dde3ec', '#6f7a8f'),
    line('M-17-2H-7M17-2H7M-6 12H6', '#465066')
  ],
  S: [
    { d: star(10, 48, 33), fill: '#ff7d1f' },
    disc(27, '#ffc24a', '#d95b00'),
    line('M-10 5Q0 15 10 5', '#a63f00')
  ],
  I: [disc(43, '#505868', '#242a36'), ...GLOSS, { d: twin(16, -10, 5) + twin(16, 16, 5), fill: '#aab3c4' }],
  W: [
    { d: 'M-48-48H48V48H-48Z', fill: '#a9774f', stroke: '#5d3c22', width: 4 },
    line('M-48-16H48M-48 16H48M0-48V-16M-24-16V16M24-16V16M0 16V48', '#5d3c22', 4)
  ]
};

/** A ball with a neck towards each like neighbour. `joins` has bits for right, down, left and up. */
function outline(joins: number, acrossNecks: 'L' | 'M'): string {
  let d = 'M34.5-28.9';
  for (let side = 0; side < 4; side++) {
    const [cos, sin] = [[1, 0, -1, 0][side], [0, 1, 0, -1][side]];
    const at = (x: number, y: number): string => `${x * cos - y * sin} ${x * sin + y * cos}`;
    d +=
      (joins >> side) & 1
        ? `Q${at(40, -23)} ${at(51, -23)}${acrossNecks}${at(51, 23)}Q${at(40, 23)} ${at(34.5, 28.9)}`
        : `A45 45 0 0 1 ${at(34.5, 28.9)}`;
    d += `A45 45 0 0 1 ${at(28.9, 34.5)}`;
  }
  return d;
}

export function layersOf(cell: Exclude<Cell, '.'>, joins: number = 0, letters?: Letters): PathShape[] {
  if (!(cell in PAINT)) return OTHERS[cell as keyof typeof OTHERS];
  const { body, edge } = PAINT[cell as Colour];
  const gloss = joins & 2 ? GLOSS.slice(1) : GLOSS;
  const letter = letters?.[cell as Colour];
  return [
    { d: outline(joins, 'L'), fill: body },
    line(outline(joins, 'M'), edge, 4),
    ...gloss,
    ...(letter ? [line(GLYPHS[letter], INK, 10)] : FACES[cell as Colour])
  ];
}
