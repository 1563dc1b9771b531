import {
  COLUMNS,
  COLUMN_NUMBERS,
  EMPTY_FIELD,
  VISIBLE_ROWS,
  columnOf,
  rowOf,
  type Cell
} from '../../engine/field.ts';
import { brightness, distance, meanColour, medianColour } from './pixels.ts';
import type { Frame, Picture, Rgb } from './pixels.ts';
import type { Guess } from './puyo-look.ts';
import type { PictureField } from './samples.ts';

// Our exports have known colours, and may hold what a game cannot: a 13th row, special cells, puyos in the air.

type Look = [cell: Cell, colour: Rgb, weight?: number];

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
/** In cells. A ring mark lies outside this circle, and a ghost inside it. Other marks only cross it. */
const RADIUS = 0.33;
const ANGLES = Array.from({ length: 48 }, (_, at) => ((at + 0.5) * Math.PI) / 24);
/** The corners of a wall's ghost reach the circle, so a wall is looked for between them. */
const BETWEEN_CORNERS = ANGLES.map((angle) => Math.abs(Math.sin(2 * angle)) < 0.4);
/** A colour this far from a look is no sign of it. */
const TOLERANCE = 24;
/** The dark edge of a mark looks like the well, and a tint is less likely than none. */
const WEIGHT = { empty: 0.45, tinted: 0.85 };
/** A ghost can hide most of the circle, and blur gives what is left a faint likeness to anything. */
const SURE = { score: 0.2, lead: 1.7 };

function veiled(colour: Rgb, veil: Rgb, opacity: number): Rgb {
  const mix = (at: number): number => colour[at] + (veil[at] - colour[at]) * opacity;
  return [mix(0), mix(1), mix(2)];
}

/** A ghost tints its cell, with its own colour or with white. */
const GHOST_TINTS: Rgb[] = [...BODIES.slice(0, 5).map(([, body]) => body), [255, 255, 255]];
const INKS: Rgb[] = [
  [141, 255, 176],
  [255, 130, 150],
  [127, 220, 255],
  [255, 240, 122]
];
/** A picture of a link dims all that does not pop. */
const DIMMED = BODIES.map(([cell, body]): Look => [cell, veiled(body, WELL, 0.65)]);

/** Every colour that the circle may show, since marks are drawn over the veil of the hidden row. */
function looksOf(bodies: readonly Look[], isHidden: boolean): Look[] {
  const shown = (colour: Rgb): Rgb => (isHidden ? veiled(colour, CABINET, 0.55) : colour);
  const tints = (colour: Rgb): Rgb[] => GHOST_TINTS.map((tint) => veiled(colour, tint, 0.15));
  const shades = INKS.map((ink): Look => ['.', veiled(shown(EMPTY), ink, 0.3), WEIGHT.tinted]);
  const plain: Look[] = [
    ['.', shown(EMPTY), WEIGHT.empty],
    ...shades,
    ...bodies.map(([cell, body]): Look => [cell, shown(body)])
  ];
  const tinted = plain.flatMap(([cell, colour]) =>
    tints(colour).map((tint): Look => [cell, tint, WEIGHT.tinted])
  );
  return [...plain, ...tinted];
}

function circleOf(image: Picture, frame: Frame, index: number, gain: number): Rgb[] {
  const [width, height] = [frame.width / COLUMNS, frame.height / VISIBLE_ROWS];
  return ANGLES.map((angle) => {
    const x = frame.x + (columnOf(index) - 0.5 + RADIUS * Math.cos(angle)) * width;
    const y = frame.y + (VISIBLE_ROWS - rowOf(index) + 0.5 + RADIUS * Math.sin(angle)) * height;
    return meanColour(image, x - 0.5, y - 0.5, 1, gain);
  });
}

function scoreOf(circle: readonly Rgb[], [cell, colour, weight = 1]: Look): number {
  const seen = cell === 'W' ? circle.filter((_, at) => BETWEEN_CORNERS[at]) : circle;
  const likeness = seen.reduce((sum, pixel) => sum + Math.max(0, 1 - distance(pixel, colour) / TOLERANCE), 0);
  return (weight * likeness) / seen.length;
}

function likeliest(circle: readonly Rgb[], looks: readonly Look[]): Guess & { score: number } {
  const ranked = looks.map((look) => ({ cell: look[0], score: scoreOf(circle, look) }));
  const [{ cell, score }] = ranked.sort((a, b) => b.score - a.score);
  const rival = ranked.find((other) => other.cell !== cell)!;
  return { cell, score, sure: score > SURE.score && score > SURE.lead * rival.score };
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
  const circles = Array.from({ length: COLUMNS * rows }, (_, index) => circleOf(image, frame, index, gain));
  const [plain, dimmed] = [BODIES, [...BODIES, ...DIMMED]].map((bodies) => {
    const [visible, hidden] = [looksOf(bodies, false), looksOf(bodies, true)];
    return circles.map((circle, index) => likeliest(circle, rowOf(index) > VISIBLE_ROWS ? hidden : visible));
  });
  // Dim colours lie close together, so they count only if they explain several cells far better.
  const explained = plain.filter(({ score }, at) => dimmed[at].score > Math.max(0.5, 2.5 * score));
  const guesses = explained.length > 1 ? dimmed : plain;
  return {
    field: EMPTY_FIELD.map((empty, index) => guesses[index]?.cell ?? empty),
    doubtful: [...guesses.keys()].filter((index) => !guesses[index].sure)
  };
}
