// What `Board` and `BoardMarks` draw with an element for each puyo, drawn on a canvas.
import { differences, isColour, type Field } from '../engine/field.ts';
import type { Fall } from '../engine/gravity.ts';
import type { Grid } from '../engine/grid.ts';
import { PAINT } from './art.ts';
import { badgeLayout } from './badge-layout.ts';
import { TONES, ruling } from './backdrop.ts';
import { CELL, centreX, centreY, joinsAt } from './geometry.ts';
import { badgesOf, type Marks } from './marks.ts';
import { paintShape } from './pictures/canvas.ts';
import { FONT } from './pictures/illustration.ts';
import { circle } from './shapes.ts';
import type { Stamps } from './stamps.ts';
import { inSight, type Zoom } from './zoom.ts';

export interface Moment {
  field: Field;
  grid: Grid;
  zoom: Zoom;
  marks: Marks;
  popping?: readonly number[];
  falls?: readonly Fall[];
  /** How much of the pop or the fall has passed, from 0 to 1. Without it nothing moves. */
  share?: number;
  /** The width of a cell on the page. */
  pixels: number;
}

/** A popping puyo's size at each share of the pop. */
const POP = [
  [0, 1],
  [0.16, 0.88],
  [0.32, 1],
  [0.48, 0.88],
  [0.64, 1],
  [0.78, 1.2],
  [1, 0.05]
];

function popScale(share: number): number {
  const next = POP.findIndex(([at], order) => order > 0 && at >= share);
  const [[from, before], [to, after]] = [POP[next - 1], POP[next]];
  return before + ((after - before) * (share - from)) / (to - from);
}

/** The lowest and the highest of some rows. */
type Band = [number, number];

function stampPuyos(
  context: CanvasRenderingContext2D,
  stamps: Stamps,
  moment: Moment,
  [low, high]: Band
): void {
  const { field, grid, marks, falls = [], share } = moment;
  const drops = new Map(falls.map(({ from, to }) => [to, grid.rowOf(from) - grid.rowOf(to)]));
  const fallen = Math.max(1, ...drops.values()) * (share ?? 1) ** 2;
  const popping = new Set(moment.popping);
  const popSize = popScale(share ?? 0);
  const lit = marks.lit && new Set(marks.lit);
  const halo = stamps.of('halo', () => [{ d: circle(52), fill: '#ffffffd9' }]);
  const flash = stamps.of('flash', () => [{ d: circle(46), fill: '#ffffff88' }]);

  function stamp(image: OffscreenCanvas, index: number, size: number = 1): void {
    const rise = Math.max(0, (drops.get(index) ?? 0) - fallen) * CELL;
    const side = image.width * size;
    const corner = (centre: number): number => Math.round(centre * stamps.scale - side / 2);
    context.drawImage(image, corner(centreX(index, grid)), corner(centreY(index, grid) - rise), side, side);
  }

  for (const index of lit ?? []) if (field[index] !== '.' && !popping.has(index)) stamp(halo, index);
  field.forEach((cell, index) => {
    if (cell === '.' || grid.rowOf(index) < low || grid.rowOf(index) > high) return;
    const puyo = stamps.puyo(cell, joinsAt(field, index, grid, drops));
    context.globalAlpha = lit && !lit.has(index) ? 0.3 : 1;
    if (popping.has(index)) return [puyo, flash].forEach((image) => stamp(image, index, popSize));
    stamp(puyo, index);
  });
  context.globalAlpha = 1;
}

function paintOrder(context: CanvasRenderingContext2D, { field, grid, marks, pixels }: Moment): void {
  const { corner, size, radius, badges } = badgeLayout(field, marks, grid, pixels);
  if (marks.path?.length) {
    const d = `M${marks.path.map(corner).join('L')}`;
    paintShape(context, { d, stroke: TONES.well, width: 12 });
    paintShape(context, { d, stroke: '#fff', width: 6 });
  }
  Object.assign(context, { font: `800 ${size}px ${FONT.family}`, textAlign: 'center', lineWidth: 4 });
  for (const { x, y, cell, text } of badges) {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = TONES.well;
    context.strokeStyle = isColour(cell) ? PAINT[cell].body : '#fff';
    context.fill();
    context.stroke();
    context.fillStyle = '#fff';
    context.fillText(`${text}`, x, y + 0.36 * size, 1.7 * radius);
  }
}

/** What each canvas shows. `rest` stands for all but the field, and is missing while anything moves. */
const shown = new WeakMap<CanvasRenderingContext2D, { field: Field; stamps: Stamps; rest?: string }>();

/** The rows that differ from what the canvas shows, if any. A stroke changes only one or two. */
function changedRows(context: CanvasRenderingContext2D, stamps: Stamps, moment: Moment): Band | undefined {
  const { field, grid, zoom, marks, pixels, popping, falls } = moment;
  const moves = popping?.length || falls?.length;
  const rest = moves
    ? undefined
    : JSON.stringify([grid.size, zoom, pixels, marks.lit, marks.path, badgesOf(field, marks, grid)]);
  const before = shown.get(context);
  shown.set(context, { field, stamps, rest });
  if (!rest || before?.rest !== rest || before.stamps !== stamps) return [1, grid.rows];
  const rows = differences(before.field, field).map(({ index }) => grid.rowOf(index));
  return rows.length ? [Math.min(...rows), Math.max(...rows)] : undefined;
}

/** Fills the canvas with the part of the field that is in sight. */
export function paintField(context: CanvasRenderingContext2D, stamps: Stamps, moment: Moment): void {
  const changed = changedRows(context, stamps, moment);
  if (!changed) return;
  // A puyo changes how its neighbours join, and their necks reach a little further.
  const [low, high] = [changed[0] - 2, changed[1] + 2];
  const { grid, zoom } = moment;
  const { x, y } = inSight(zoom, grid);
  const scaleBy = (scale: number): void =>
    context.setTransform(scale, 0, 0, scale, -Math.round(x * stamps.scale), -Math.round(y * stamps.scale));
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  const middleOf = (row: number): number => Math.round((grid.rows - row + 0.5) * CELL * stamps.scale);
  context.save();
  scaleBy(1);
  context.beginPath();
  context.rect(0, middleOf(high), (grid.columns + 1) * CELL * stamps.scale, middleOf(low) - middleOf(high));
  context.clip();
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  scaleBy(stamps.scale);
  for (const shape of ruling(grid.rows, grid)) paintShape(context, shape);
  scaleBy(1);
  stampPuyos(context, stamps, moment, [low, high]);
  scaleBy(stamps.scale);
  paintOrder(context, moment);
  context.restore();
}
