import { STANDARD_GRID, type Grid } from '../engine/grid.ts';
import { CELL, inCell, spreadOf, wellSize } from './geometry.ts';
import { box, type PathShape, type Shape } from './shapes.ts';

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

/** The stripes and lines that part the cells of the lowest `rows` rows. */
export function ruling(rows: number, grid: Grid): Shape[] {
  const top = (grid.rows - rows) * CELL;
  const lines = Array.from(
    { length: rows - 1 },
    (_, row) => `M0 ${top + (row + 1) * CELL}H${grid.columns * CELL}`
  );
  const stripes = grid.columnNumbers.map((column) =>
    column % 2 ? '' : box((column - 1) * CELL, top, CELL, rows * CELL)
  );
  return [
    { d: stripes.join(''), fill: '#ffffff08' },
    { d: lines.join(''), stroke: '#ffffff0d', width: 2 }
  ];
}

/** Around the lowest `rows` rows. `radius` is that of the well's corners. */
export function rimOf(rows: number, thickness: number, radius: number, grid: Grid): PathShape {
  const width = thickness * spreadOf(grid);
  const top = (grid.rows - rows) * CELL - width / 2;
  const d = rounded(
    -width / 2,
    top,
    grid.columns * CELL + width,
    rows * CELL + width,
    radius && radius + width / 2
  );
  return { d, stroke: TONES.rim, width };
}

/** What lies behind the puyos of the lowest `rows` rows. */
export function backdrop(rows: number, thickness: number, radius: number, grid: Grid): Shape[] {
  const rim = rimOf(rows, thickness, radius, grid);
  const choke = { d: 'M-20-20L20 20M20-20L-20 20', stroke: '#ff6b81', width: 12, opacity: 0.6 };
  // No pair is played at another size.
  const chokes = grid === STANDARD_GRID && rows >= grid.visibleRows;
  return [
    { d: rim.d, fill: TONES.well },
    ...ruling(rows, grid),
    rim,
    ...(chokes ? [inCell(grid.indexAt(3, grid.visibleRows), [choke], grid)] : [])
  ];
}

/** Larger ones stand further from the rim. */
export function numbers(rows: number, size: number, grid: Grid): Shape[] {
  const { height } = wellSize(grid);
  const spread = spreadOf(grid);
  const number = (n: number, x: number, y: number): Shape => ({
    text: `${n}`,
    x,
    y,
    size: size * spread,
    fill: TONES.muted
  });
  return [
    ...Array.from({ length: rows }, (_, row) =>
      number(row + 1, (-7 - size) * spread, height - (row + 0.5) * CELL)
    ),
    ...grid.columnNumbers.map((column) => number(column, (column - 0.5) * CELL, height + 32 * spread))
  ];
}

/** Goes in front of the puyos, over those of the hidden rows that are among the lowest `rows`. */
export function hiddenRows(rows: number, radius: number, grid: Grid): Shape[] {
  if (rows <= grid.visibleRows) return [];
  const { width } = wellSize(grid);
  const [top, bottom] = [(grid.rows - rows) * CELL, grid.size.hidden * CELL];
  return [
    { d: rounded(0, top, width, bottom - top, radius, 0), fill: TONES.cabinet, opacity: 0.55 },
    { d: `M0 ${bottom}H${width}`, stroke: TONES.rim, width: 3 * spreadOf(grid), dashes: [10, 12] }
  ];
}
