// What `Board` and `BoardMarks` draw with an element for each puyo, drawn on a canvas.
import { isColour } from '../../engine/field.ts';
import { PAINT } from '../art.ts';
import { TONES, ruling } from '../backdrop.ts';
import { CELL, centreX, centreY, joinsAt } from '../geometry.ts';
import { paintShape } from '../pictures/canvas.ts';
import { FONT } from '../pictures/illustration.ts';
import { circle } from '../shapes.ts';
import { inSight } from '../zoom.ts';
import { badgeLayout } from '../badge-layout.ts';
import { changedCells, type Moment, type Patch } from './changed-cells.ts';
import type { Stamps } from './stamps.ts';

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

const within = (place: number, [first, last]: [number, number]): boolean => place >= first && place <= last;

function stampPuyos(
  context: CanvasRenderingContext2D,
  stamps: Stamps,
  moment: Moment,
  { columns, rows }: Patch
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
    if (cell === '.' || !within(grid.rowOf(index), rows) || !within(grid.columnOf(index), columns)) return;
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
  // Setting a font is slow, and a chain that is being stepped has no badges.
  if (!badges.length) return;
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

/** What each canvas shows. */
const shown = new WeakMap<CanvasRenderingContext2D, { moment: Moment; stamps: Stamps }>();

/** Fills the canvas with the part of the field that is in sight. */
export function paintField(context: CanvasRenderingContext2D, stamps: Stamps, moment: Moment): void {
  const before = shown.get(context);
  shown.set(context, { moment, stamps });
  const changed = changedCells(before?.stamps === stamps ? before.moment : undefined, moment);
  if (!changed) return;
  // A puyo changes how its neighbours join, and their necks reach a little further.
  const [left, right] = [changed.columns[0] - 2, changed.columns[1] + 2];
  const [low, high] = [changed.rows[0] - 2, changed.rows[1] + 2];
  const { grid, zoom } = moment;
  const { x, y } = inSight(zoom, grid);
  const scaleBy = (scale: number): void =>
    context.setTransform(scale, 0, 0, scale, -Math.round(x * stamps.scale), -Math.round(y * stamps.scale));
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  const middleOf = (nth: number): number => Math.round((nth - 0.5) * CELL * stamps.scale);
  const [top, bottom] = [middleOf(grid.rows - high + 1), middleOf(grid.rows - low + 1)];
  context.save();
  scaleBy(1);
  context.beginPath();
  context.rect(middleOf(left), top, middleOf(right) - middleOf(left), bottom - top);
  context.clip();
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  scaleBy(stamps.scale);
  for (const shape of ruling(grid.rows, grid)) paintShape(context, shape);
  scaleBy(1);
  stampPuyos(context, stamps, moment, { columns: [left, right], rows: [low, high] });
  scaleBy(stamps.scale);
  paintOrder(context, moment);
  context.restore();
}
