// Checks a frame that was drawn by hand. Whatever the skin or the art behind it, a puyo that comes or goes changes a round
// spot of the picture, and such spots should lie in the middles of the frame's cells.
import { COLUMNS, VISIBLE_ROWS } from '../../engine/field.ts';
import type { Frame, Picture } from '../picture/pixels.ts';

const POINTS_PER_CELL = 12;
/** Half a cell around the frame is watched too. */
const MARGIN = POINTS_PER_CELL / 2;
const [ACROSS, DOWN] = [COLUMNS, VISIBLE_ROWS].map((cells) => cells * POINTS_PER_CELL + 2 * MARGIN + 1);
const PICTURES_PER_LOOK = 4;
/** A point is at rest once it has stayed the same for this many looks, which a falling pair does not. */
const LOOKS_AT_REST = 4;
/** Summed over red, green and blue. */
const [MOST_FLICKER, LEAST_CHANGE] = [60, 90];
/** The share of a spot's body that has changed, less that of its corners. */
const LEAST_ROUNDNESS = 0.58;
/** A spot more rows than this above every earlier one is not on the stack. It is a letter, or part of a menu. */
const MOST_RISE = 2.5;
const LEAST_SPOTS = 5;
/** Frames on the wells of real videos score over 0.5. The slack keeps one stray spot among a few from deciding. */
const [LEAST_MEAN_FIT, SLACK] = [0.45, 0.5];

/** 1 in the middle of a cell, 0 a quarter of a cell from it, and -1 between two cells. */
const fitAt = (cells: number): number => Math.cos(2 * Math.PI * cells);

/** The steps from a point to those around it for which `has` holds. */
function stepsTo(has: (x: number, y: number) => boolean): number[] {
  const line = Array.from({ length: 2 * MARGIN + 1 }, (_, at) => at - MARGIN);
  return line.flatMap((y) =>
    line.filter((x) => has(x / POINTS_PER_CELL, y / POINTS_PER_CELL)).map((x) => y * ACROSS + x)
  );
}
const BODY = stepsTo((x, y) => Math.hypot(x, y) < 0.4);
/** These stay bare even where puyos are joined. */
const CORNERS = stepsTo((x, y) => Math.hypot(x, y) > 0.55);

const gap = (a: number, b: number): number =>
  Math.abs((a & 255) - (b & 255)) +
  Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) +
  Math.abs((a >> 16) - (b >> 16));

/** The middles of the round spots, each of a cell's size, among the points that have changed. */
function spotsIn(changed: Uint8Array): number[] {
  const share = (point: number, steps: readonly number[]): number =>
    steps.reduce((sum, step) => sum + changed[point + step], 0) / steps.length;
  const roundness = new Float32Array(changed.length);
  const round: number[] = [];
  for (let row = MARGIN; row < DOWN - MARGIN; row++)
    for (let point = row * ACROSS + MARGIN; point < (row + 1) * ACROSS - MARGIN; point++) {
      if (!changed[point]) continue;
      roundness[point] = share(point, BODY) - share(point, CORNERS);
      if (roundness[point] >= LEAST_ROUNDNESS) round.push(point);
    }
  const spots: number[] = [];
  for (const point of round.sort((a, b) => roundness[b] - roundness[a]))
    if (!spots.some((spot) => BODY.includes(spot - point))) spots.push(point);
  return spots;
}

export class GridCheck {
  private readonly latest = new Int32Array(ACROSS * DOWN);
  private readonly ages = new Uint32Array(ACROSS * DOWN);
  private readonly resting = new Int32Array(ACROSS * DOWN).fill(-1);
  private readonly changed = new Uint8Array(ACROSS * DOWN);
  private readonly spots = { count: 0, topRow: 0, columnFit: 0, rowFit: 0 };
  private count = 0;

  /** False too while too few puyos have been seen to tell. */
  get isOffGrid(): boolean {
    const { count, columnFit, rowFit } = this.spots;
    return count >= LEAST_SPOTS && Math.min(columnFit, rowFit) + SLACK < LEAST_MEAN_FIT * count;
  }

  add(picture: Picture, frame: Frame): void {
    const nth = this.count++;
    if (nth % PICTURES_PER_LOOK === 0) this.look(picture, frame);
    if (nth % (PICTURES_PER_LOOK * LOOKS_AT_REST) === 0) this.countSpots();
  }

  private countSpots(): void {
    const { spots } = this;
    // The lowest come first, so that those above them count as resting on them.
    for (const point of spotsIn(this.changed).sort((a, b) => b - a)) {
      const row = VISIBLE_ROWS + 1 - Math.floor(point / ACROSS) / POINTS_PER_CELL;
      if (row > spots.topRow + MOST_RISE) break;
      spots.count++;
      spots.topRow = Math.max(spots.topRow, row);
      spots.columnFit += fitAt((point % ACROSS) / POINTS_PER_CELL);
      spots.rowFit += fitAt(row);
    }
    this.changed.fill(0);
  }

  private look({ width, height, data }: Picture, frame: Frame): void {
    const { latest, ages, resting, changed } = this;
    const [across, down] = [frame.width / COLUMNS, frame.height / VISIBLE_ROWS];
    for (let row = 0; row < DOWN; row++) {
      const y = Math.floor(frame.y + ((row - MARGIN) * down) / POINTS_PER_CELL);
      for (let column = 0; column < ACROSS; column++) {
        const x = Math.floor(frame.x + ((column - MARGIN) * across) / POINTS_PER_CELL);
        if (x < 0 || y < 0 || x >= width || y >= height) continue;
        const at = 4 * (y * width + x);
        const point = row * ACROSS + column;
        const colour = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16);
        if (gap(colour, latest[point]) > MOST_FLICKER) {
          latest[point] = colour;
          ages[point] = 0;
        } else if (++ages[point] === LOOKS_AT_REST) {
          if (resting[point] >= 0 && gap(colour, resting[point]) > LEAST_CHANGE) changed[point] = 1;
          resting[point] = colour;
        }
      }
    }
  }
}
