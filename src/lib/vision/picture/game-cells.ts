import {
  COLOURS,
  COLUMNS,
  COLUMN_NUMBERS,
  EMPTY_FIELD,
  VISIBLE_ROWS,
  indexAt,
  type Cell,
  type Colour
} from '../../engine/field.ts';
import {
  brightness,
  chroma,
  hue,
  medianColour,
  quantile,
  type Frame,
  type Picture,
  type Rgb
} from './pixels.ts';
import { coloursBetween, samplesOf, type PictureField, type Sample } from './samples.ts';

// Skins differ, but in all of them a puyo stands out from the well, nearly fills its cell and has one hue.

interface Guess {
  cell: Cell;
  sure: boolean;
}

const CHOKE = indexAt(3, VISIBLE_ROWS);
/** A falling pair between two rows touches three cells. */
const PAIR_CELLS = 3;
/** Every puyo has something brighter than this. */
const DIM = 135;
const STANDS_OUT = 50;
/** Shares of the ring that a puyo's body reaches and a landing dot does not. */
const FILL = { surelyEmpty: 0.12, puyo: 0.2, surelyPuyo: 0.4 };
/** Shares of a body that are strongly coloured. */
const VIVID = { surelyOjama: 0.12, colour: 0.22, surelyColour: 0.3 };

function colourOf(pixel: Rgb): Colour {
  const angle = hue(pixel);
  if (angle < 18 || angle >= 322) return 'R';
  if (angle < 70) return 'Y';
  if (angle < 170) return 'G';
  return angle < 252 ? 'B' : 'P';
}

/** On a dark well, what is darker still is only shadow or pattern. */
function standsOut(pixel: Rgb, well: Rgb): boolean {
  const r = pixel[0] - well[0];
  const g = pixel[1] - well[1];
  const b = pixel[2] - well[2];
  return Math.max(r, g, b) > STANDS_OUT || (brightness(well) > 160 && Math.min(r, g, b) < -STANDS_OUT);
}

const shareOf = (pixels: readonly Rgb[], test: (pixel: Rgb) => boolean): number =>
  pixels.filter(test).length / (pixels.length || 1);

const isVivid = (pixel: Rgb): boolean => chroma(pixel) > Math.max(50, 0.3 * brightness(pixel));

function guessBody(body: readonly Rgb[]): Guess {
  const vivid = shareOf(body, isVivid);
  if (vivid < VIVID.colour) return { cell: 'O', sure: vivid < VIVID.surelyOjama };
  const votes = { R: 0, G: 0, B: 0, Y: 0, P: 0 };
  for (const pixel of body.filter(isVivid)) votes[colourOf(pixel)] += chroma(pixel);
  const [first, second] = [...COLOURS].sort((a, b) => votes[b] - votes[a]);
  return { cell: first, sure: vivid > VIVID.surelyColour && votes[first] > 3 * votes[second] };
}

function guessCell(samples: readonly Sample[], index: number, well: Rgb): Guess {
  const isBody = (pixel: Rgb): boolean => standsOut(pixel, well);
  const fill = shareOf(coloursBetween(samples, 0.29, 0.43), isBody);
  if (fill < FILL.puyo) return { cell: '.', sure: fill < FILL.surelyEmpty };
  const body = coloursBetween(samples, 0, 0.43).filter(isBody);
  const { cell, sure } = guessBody(body);
  // The choke mark is red too, but has no eyes and no gloss.
  if (index === CHOKE && cell === 'R' && shareOf(body, ([, green]) => green > 150) < 0.03)
    return { cell: '.', sure: false };
  return { cell, sure: sure && fill > FILL.surelyPuyo };
}

/**
 * Puyos are round, so the well shows in the corners of even a full field.
 * Dim cells show it better, as corners may hold grid lines.
 */
function wellColour(cells: readonly Sample[][]): Rgb {
  const corners = medianColour(cells.flatMap((samples) => coloursBetween(samples, 0.6, 1)));
  const middles = cells.map((samples) => coloursBetween(samples, 0, 0.43));
  const dim = middles.filter((colours) => quantile(colours.map(brightness), 0.97) < DIM);
  if (dim.length < COLUMNS || brightness(corners) > DIM) return corners;
  return medianColour(dim.flat());
}

/** Reads a game's field, where puyos rest on each other and the pair in the air is no part of it. */
export function readGameCells(image: Picture, frame: Frame, gain: number): PictureField {
  const cells = Array.from({ length: COLUMNS * VISIBLE_ROWS }, (_, at) => samplesOf(image, frame, at, gain));
  const well = wellColour(cells);
  const guesses = cells.map((samples, index) => guessCell(samples, index, well));

  const field = [...EMPTY_FIELD];
  const doubtful: number[] = [];
  const inAir: number[] = [];
  for (const column of COLUMN_NUMBERS) {
    let resting = true;
    for (let row = 1; row <= VISIBLE_ROWS; row++) {
      const index = indexAt(column, row);
      const { cell, sure } = guesses[index];
      if (resting) field[index] = cell;
      if (resting && !sure) doubtful.push(index);
      if (!resting && cell !== '.' && index !== CHOKE) inAir.push(index);
      if (cell === '.') resting = false;
    }
  }
  // More in the air than a pair explains: a chain is falling, or a cell below was missed.
  if (inAir.length > PAIR_CELLS + 1) {
    for (const index of inAir) field[index] = guesses[index].cell;
    doubtful.push(...inAir);
  }
  return { field, doubtful: doubtful.sort((a, b) => a - b) };
}
