// All that is kept of a picture: a few numbers for each cell.
import { COLUMNS, VISIBLE_ROWS, columnOf, rowOf } from '../../engine/field.ts';
import type { Frame, Picture } from '../picture/pixels.ts';

export const SEEN_CELLS = COLUMNS * VISIBLE_ROWS;

/** A cell's mean share of white, red, yellow, green, cyan, blue and magenta, then its contrast, and the light in its corners. */
export type CellLook = Uint8Array;
export const [WHITE, RED, YELLOW, GREEN, CYAN, BLUE, MAGENTA, CONTRAST, CORNERS] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8
];
const LOOK_SIZE = 9;

/** The looks of a field's visible cells, one after another. */
export type Glance = Uint8Array;

/** Rings that a puyo's body covers and a landing dot does not, in cells from the centre. */
const POINTS = [0.24, 0.31, 0.38].flatMap((radius, ring) =>
  Array.from({ length: 20 }, (_, step) => {
    const angle = ((step + ring / 3) * Math.PI) / 10;
    return [0.5 + radius * Math.cos(angle), 0.5 + radius * Math.sin(angle)];
  })
);

/** A puyo is round and leaves these bare. Text and flashes do not. */
const CORNER_POINTS = [0.06, 0.94].flatMap((x) => [0.06, 0.94].map((y) => [x, y]));

export const looksIn = (glance: Glance): CellLook[] =>
  Array.from({ length: SEEN_CELLS }, (_, index) =>
    glance.subarray(index * LOOK_SIZE, (index + 1) * LOOK_SIZE)
  );

export function medianLook(looks: readonly CellLook[]): CellLook {
  const values = new Uint8Array(looks.length);
  return new Uint8Array(LOOK_SIZE).map((_, part) => {
    looks.forEach((look, at) => (values[at] = look[part]));
    return values.sort()[looks.length >> 1];
  });
}

export function gapBetween(a: CellLook, b: CellLook): number {
  let sum = 0;
  for (let part = 0; part < LOOK_SIZE; part++) sum += (a[part] - b[part]) ** 2;
  return Math.sqrt(sum);
}

export function glanceAt({ width, height, data }: Picture, frame: Frame): Glance {
  const glance = new Uint8Array(SEEN_CELLS * LOOK_SIZE);
  const sums = new Float64Array(LOOK_SIZE);
  const [across, down] = [frame.width / COLUMNS, frame.height / VISIBLE_ROWS];
  const byteAt = (x: number, y: number): number =>
    4 *
    (Math.max(0, Math.min(height - 1, Math.floor(y))) * width +
      Math.max(0, Math.min(width - 1, Math.floor(x))));
  for (let index = 0; index < SEEN_CELLS; index++) {
    const left = frame.x + (columnOf(index) - 1) * across;
    const top = frame.y + (VISIBLE_ROWS - rowOf(index)) * down;
    let [light, squares] = [0, 0];
    sums.fill(0);
    for (const point of POINTS) {
      const at = byteAt(left + point[0] * across, top + point[1] * down);
      const r = data[at];
      const g = data[at + 1];
      const b = data[at + 2];
      // Any colour is some white, one primary and one of the secondaries beside that.
      const most = Math.max(r, g, b);
      const least = Math.min(r, g, b);
      const middle = r + g + b - most - least;
      sums[WHITE] += least;
      sums[most === r ? RED : most === g ? GREEN : BLUE] += most - middle;
      sums[least === b ? YELLOW : least === r ? CYAN : MAGENTA] += middle - least;
      const luma = 0.3 * r + 0.6 * g + 0.1 * b;
      light += luma;
      squares += luma * luma;
    }
    for (const point of CORNER_POINTS) {
      const at = byteAt(left + point[0] * across, top + point[1] * down);
      sums[CORNERS] +=
        (0.6 * Math.max(data[at], data[at + 1], data[at + 2]) * POINTS.length) / CORNER_POINTS.length;
    }
    // Eyes and outlines tell a puyo from art of its colour, while its gloss comes and goes.
    sums[CONTRAST] = 1.8 * Math.sqrt(Math.max(0, squares * POINTS.length - light * light));
    sums[WHITE] *= 0.7;
    for (let part = 0; part < LOOK_SIZE; part++)
      glance[index * LOOK_SIZE + part] = sums[part] / POINTS.length;
  }
  return glance;
}
