import { COLUMNS, COLUMN_NUMBERS, EMPTY_FIELD, VISIBLE_ROWS, rowOf, type Cell } from '../../engine/field.ts';
import { brightness, distance, meanColour, medianColour } from './pixels.ts';
import type { Frame, Picture, Rgb } from './pixels.ts';
import { coloursBetween, samplesOf, type PictureField } from './samples.ts';

// Our exports have known colours, and may hold what a game cannot: a 13th row, special cells, puyos in the air.

type Look = [Cell, Rgb];

const RIM_BRIGHTNESS = 240;
const WELL: Rgb = [17, 14, 44];
const CABINET: Rgb = [44, 37, 112];
const EMPTY: Rgb = [21, 18, 47];
/** Each cell's colour in the ring between its face and its outline. */
const BODIES: Look[] = [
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
const SURE_LEAD = 10;

function veiled(colour: Rgb, veil: Rgb, opacity: number): Rgb {
  const mix = (at: number): number => colour[at] + (veil[at] - colour[at]) * opacity;
  return [mix(0), mix(1), mix(2)];
}

/** A ghost is too small to reach the ring, but tints it. */
const GHOSTS = BODIES.slice(0, 6).map(([, body]): Look => ['.', veiled(EMPTY, body, 0.15)]);
const INKS: Rgb[] = [
  [141, 255, 176],
  [255, 130, 150],
  [127, 220, 255],
  [255, 240, 122]
];
const SHADES = INKS.map((ink): Look => ['.', veiled(EMPTY, ink, 0.3)]);
const PLAIN: Look[] = [['.', EMPTY], ...GHOSTS, ...SHADES, ...BODIES];
/** A picture of a link dims all that does not pop. */
const DIMMED = [...PLAIN, ...BODIES.map(([cell, body]): Look => [cell, veiled(body, WELL, 0.65)])];

function nearest(
  seen: Rgb,
  index: number,
  looks: readonly Look[]
): { cell: Cell; gap: number; sure: boolean } {
  const shown = (colour: Rgb): Rgb => (rowOf(index) > VISIBLE_ROWS ? veiled(colour, CABINET, 0.55) : colour);
  const ranked = looks.map(([cell, colour]) => ({ cell, gap: distance(seen, shown(colour)) }));
  const [{ cell, gap }] = ranked.sort((a, b) => a.gap - b.gap);
  const rival = ranked.find((other) => other.cell !== cell)!;
  return { cell, gap, sure: gap < SURE_DISTANCE && rival.gap > gap + SURE_LEAD };
}

function gainByRim(image: Picture, { x, y, width, height }: Frame): number {
  const cell = width / COLUMNS;
  // The frame may be a pixel or two out, so this looks across the rim's whole width.
  const across = [0, 0.04, 0.08, 0.12, 0.16].map((depth) =>
    medianColour(
      COLUMN_NUMBERS.map((column) =>
        meanColour(image, x + (column - 0.5) * cell, y + height + depth * cell, 0.03 * cell, 1)
      )
    )
  );
  return RIM_BRIGHTNESS / Math.max(...across.map(brightness));
}

export function readOwnCells(image: Picture, frame: Frame, rows: number): PictureField {
  const gain = gainByRim(image, frame);
  const seen = Array.from({ length: COLUMNS * rows }, (_, index) =>
    medianColour(coloursBetween(samplesOf(image, frame, index, gain), 0.32, 0.38))
  );
  const [plain, dimmed] = [PLAIN, DIMMED].map((looks) =>
    seen.map((colour, at) => nearest(colour, at, looks))
  );
  // Dim colours lie close together, so they count only if they explain several cells far better.
  const explained = plain.filter(
    ({ gap }, at) => gap > dimmed[at].gap + SURE_LEAD && dimmed[at].gap < SURE_LEAD
  );
  const guesses = explained.length > 1 ? dimmed : plain;
  return {
    field: EMPTY_FIELD.map((empty, index) => guesses[index]?.cell ?? empty),
    doubtful: [...guesses.keys()].filter((index) => !guesses[index].sure)
  };
}
