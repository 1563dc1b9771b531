import { COLUMNS, VISIBLE_ROWS, columnOf, rowOf } from '../../engine/field.ts';
import { CHOKE, withoutPair } from './in-the-air.ts';
import { brightness, chroma, medianColour, quantile, type Frame, type Picture, type Rgb } from './pixels.ts';
import { guessBody, hasDetail, isVivid, shareOf, type Guess } from './puyo-look.ts';
import { coloursBetween, samplesOf, type ReadField, type Sample } from './samples.ts';

// A puyo stands out from the well and nearly fills its cell. Of a see-through ojama, only the eyes may show.

interface Seen extends Guess {
  /** Light lies over the cell, and hides what is under it. */
  glows?: boolean;
}

/** Every puyo has something brighter than this. */
const DIM = 135;
const STANDS_OUT = 50;
/** Shares of the ring that a puyo's body reaches and a landing dot does not. */
const FILL = { surelyEmpty: 0.12, puyo: 0.2, surelyPuyo: 0.4 };
/** Shares of a cell's middle that are white. */
const EYES = { ojama: 0.12, surelyOjama: 0.2 };
/** How strong a blue or a green is, as a share of the picture's other colours. */
const TINT = { surelyOjama: 0.42, colour: 0.5, surelyColour: 0.6 };
const USUAL_STRENGTH = 160;

/** On a dark well, what is darker still is only shadow or pattern. */
function standsOut(pixel: Rgb, well: Rgb): boolean {
  const r = pixel[0] - well[0];
  const g = pixel[1] - well[1];
  const b = pixel[2] - well[2];
  return Math.max(r, g, b) > STANDS_OUT || (brightness(well) > 160 && Math.min(r, g, b) < -STANDS_OUT);
}

function guessCell(samples: readonly Sample[], index: number, well: Rgb): Seen {
  const isBody = (pixel: Rgb): boolean => standsOut(pixel, well);
  const fill = shareOf(coloursBetween(samples, 0.29, 0.43), isBody);
  if (fill < FILL.puyo) {
    const middle = coloursBetween(samples, 0, 0.3);
    const eyes = shareOf(middle, (pixel) => isBody(pixel) && Math.min(...pixel) > 150);
    const colour = shareOf(middle, (pixel) => isBody(pixel) && isVivid(pixel));
    if (eyes > EYES.ojama && eyes > colour && hasDetail(samples))
      return { cell: 'O', sure: eyes > EYES.surelyOjama };
    return { cell: '.', sure: fill < FILL.surelyEmpty };
  }
  if (!hasDetail(samples)) return { cell: '.', sure: false, glows: true };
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

/** Glassy and slate ojama have a cold tint, but a far weaker one than any puyo's colour. */
function withTintedOjama(guesses: readonly Seen[], cells: readonly Sample[][]): Seen[] {
  const strengthAt = (index: number): number =>
    quantile(coloursBetween(cells[index], 0, 0.4).map(chroma), 0.8);
  const warm = [...guesses.keys()].filter((at) => guesses[at].sure && 'RYP'.includes(guesses[at].cell));
  const usual = warm.length ? quantile(warm.map(strengthAt), 0.5) : USUAL_STRENGTH;
  return guesses.map((guess, index) => {
    if (!'BG'.includes(guess.cell)) return guess;
    const tint = strengthAt(index) / usual;
    if (tint < TINT.colour) return { cell: 'O', sure: tint < TINT.surelyOjama };
    return { ...guess, sure: guess.sure && tint > TINT.surelyColour };
  });
}

const touch = (a: number, b: number): boolean =>
  Math.abs(columnOf(a) - columnOf(b)) <= 1 && Math.abs(rowOf(a) - rowOf(b)) <= 1;

/** Reads a game's field, where puyos rest on each other and the pair in the air is no part of it. */
export function readGameCells(image: Picture, frame: Frame, gain: number): ReadField {
  const cells = Array.from({ length: COLUMNS * VISIBLE_ROWS }, (_, at) => samplesOf(image, frame, at, gain));
  const well = wellColour(cells);
  const seen = withTintedOjama(
    cells.map((samples, index) => guessCell(samples, index, well)),
    cells
  );
  const glowing = [...seen.keys()].filter((index) => seen[index].glows);
  return withoutPair(
    seen.map(({ cell, sure }, index) => {
      // The choke mark is no cause for doubt unless a puyo could rest there.
      if (index === CHOKE && cell === '.') return { cell, sure: seen[index - COLUMNS].cell === '.' };
      return { cell, sure: sure && (cell === '.' || !glowing.some((other) => touch(index, other))) };
    })
  );
}
