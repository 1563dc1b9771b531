import { COLUMN_NUMBERS, VISIBLE_ROWS, indexAt } from '../engine/field.ts';
import { CELL, HEIGHT, WIDTH, inCell } from './geometry.ts';
import { box, type Shape } from './shapes.ts';

/** The app's own, from its style sheet. */
export const TONES = {
  cabinet: '#2c2570',
  rim: '#7a6cf0',
  well: '#110e2c',
  text: '#f1efff',
  muted: '#cbc5f5',
  bright: '#ffcd38'
};

/** That of the well's corners on the page. */
export const WELL_RADIUS = 16;

/** Round at the top, and at the bottom too unless `lower` is 0. */
const rounded = (x: number, y: number, width: number, height: number, r: number, lower: number = r): string =>
  `M${x} ${y + r}q0 ${-r} ${r} ${-r}H${x + width - r}q${r} 0 ${r} ${r}V${y + height - lower}` +
  `q0 ${lower} ${-lower} ${lower}H${x + lower}q${-lower} 0 ${-lower} ${-lower}z`;

/** What lies behind the puyos of the lowest `rows` rows. `rim` is a thickness, and `radius` that of the well's corners. */
export function backdrop(rows: number, rim: number, radius: number): Shape[] {
  const height = rows * CELL;
  const top = HEIGHT - height;
  const lines = Array.from({ length: rows - 1 }, (_, row) => `M0 ${top + (row + 1) * CELL}H${WIDTH}`);
  const choke = { d: 'M-20-20L20 20M20-20L-20 20', stroke: '#ff6b81', width: 12, opacity: 0.6 };
  const edge = rounded(-rim / 2, top - rim / 2, WIDTH + rim, height + rim, radius && radius + rim / 2);
  return [
    { d: edge, fill: TONES.well },
    { d: [1, 3, 5].map((stripe) => box(stripe * CELL, top, CELL, height)).join(''), fill: '#ffffff08' },
    { d: lines.join(''), stroke: '#ffffff0d', width: 2 },
    { d: edge, stroke: TONES.rim, width: rim },
    ...(rows < VISIBLE_ROWS ? [] : [inCell(indexAt(3, VISIBLE_ROWS), [choke])])
  ];
}

/** Larger ones stand further from the rim. */
export function numbers(rows: number, size: number): Shape[] {
  const number = (n: number, x: number, y: number): Shape => ({
    text: `${n}`,
    x,
    y,
    size,
    fill: TONES.muted
  });
  return [
    ...Array.from({ length: rows }, (_, row) => number(row + 1, -7 - size, HEIGHT - (row + 0.5) * CELL)),
    ...COLUMN_NUMBERS.map((column) => number(column, (column - 0.5) * CELL, HEIGHT + 32))
  ];
}

/** Goes in front of the puyos. */
export const hiddenRow = (radius: number): Shape[] => [
  { d: rounded(0, 0, WIDTH, CELL, radius, 0), fill: TONES.cabinet, opacity: 0.55 },
  { d: `M0 ${CELL}H${WIDTH}`, stroke: TONES.rim, width: 3, dashes: [10, 12] }
];
