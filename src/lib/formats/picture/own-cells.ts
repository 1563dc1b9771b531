import { COLUMNS, EMPTY_FIELD, ROWS, VISIBLE_ROWS, rowOf, type Cell } from '../../engine/field.ts';
import { brightness, distance, meanColour, medianColour } from './pixels.ts';
import type { Frame, Picture, Rgb } from './pixels.ts';
import { coloursBetween, samplesOf, type PictureField } from './samples.ts';

// Our exports have known colours, and may hold what a game cannot: a 13th row, special cells, puyos in the air.

const RIM_BRIGHTNESS = 240;
const WELL: Rgb = [17, 14, 44];
const CABINET: Rgb = [44, 37, 112];
/** Each cell's colour in the ring between its face and its outline. */
const BODIES: [Cell, Rgb][] = [
  ['.', [21, 18, 47]],
  ['R', [244, 84, 94]],
  ['G', [67, 200, 92]],
  ['B', [67, 142, 247]],
  ['Y', [255, 208, 59]],
  ['P', [180, 108, 242]],
  ['O', [203, 210, 222]],
  ['N', [255, 243, 209]],
  ['H', [165, 213, 230]],
  ['S', [255, 125, 31]],
  ['I', [80, 88, 104]],
  ['W', [169, 119, 79]]
];
const SURE_DISTANCE = 30;

function veiled(colour: Rgb, veil: Rgb, opacity: number): Rgb {
  const mix = (at: number): number => colour[at] + (veil[at] - colour[at]) * opacity;
  return [mix(0), mix(1), mix(2)];
}

function gainByRim(image: Picture, { x, y, width, height }: Frame): number {
  const cell = width / COLUMNS;
  const rim = meanColour(image, x + width / 2, y + height + 0.06 * cell, 0.03 * cell, 1);
  return RIM_BRIGHTNESS / brightness(rim);
}

export function readOwnCells(image: Picture, frame: Frame, rows: number): PictureField {
  const gain = gainByRim(image, frame);
  const seen = Array.from({ length: COLUMNS * Math.min(rows, ROWS) }, (_, index) =>
    medianColour(coloursBetween(samplesOf(image, frame, index, gain), 0.32, 0.38))
  );
  const nearest = (index: number, dimmed: boolean): { cell: Cell; gap: number } =>
    BODIES.flatMap(([cell, body]) =>
      (dimmed ? [body, veiled(body, WELL, 0.65)] : [body]).map((colour) => {
        const shown = rowOf(index) > VISIBLE_ROWS ? veiled(colour, CABINET, 0.55) : colour;
        return { cell, gap: distance(seen[index], shown) };
      })
    ).reduce((best, next) => (next.gap < best.gap ? next : best));

  // A picture of a link dims all that does not pop. Dim colours lie close, so they count only if they fit far better.
  const [plain, dim] = [false, true].map((dimmed) => seen.map((_, index) => nearest(index, dimmed)));
  const isLink = plain.filter(({ gap }, index) => gap > dim[index].gap + SURE_DISTANCE / 2).length > 0;
  const guesses = isLink ? dim : plain;
  return {
    field: EMPTY_FIELD.map((empty, index) => guesses[index]?.cell ?? empty),
    doubtful: [...guesses.keys()].filter((index) => guesses[index].gap > SURE_DISTANCE)
  };
}
