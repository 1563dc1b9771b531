import { COLOURS, type Cell, type Colour } from '../../engine/field.ts';
import { brightness, chroma, distance, hue, quantile, type Rgb } from './pixels.ts';
import { ACROSS, type Sample } from './samples.ts';

// Skins differ, but in all of them a puyo has sharp detail and one hue.

export interface Guess {
  cell: Cell;
  sure: boolean;
}

/** Shares of a body that are strongly coloured. */
const VIVID = { surelyOjama: 0.12, colour: 0.22, surelyColour: 0.3 };
/** An outline or an eye makes a larger step in colour than this. A glow does not. */
const SHARP = 100;

export function colourOf(pixel: Rgb): Colour {
  const angle = hue(pixel);
  if (angle < 18 || angle >= 322) return 'R';
  if (angle < 70) return 'Y';
  if (angle < 170) return 'G';
  return angle < 252 ? 'B' : 'P';
}

export const shareOf = (pixels: readonly Rgb[], test: (pixel: Rgb) => boolean): number =>
  pixels.filter(test).length / (pixels.length || 1);

export const isVivid = (pixel: Rgb): boolean => chroma(pixel) > Math.max(50, 0.3 * brightness(pixel));

export function hasDetail(samples: readonly Sample[]): boolean {
  const steps = samples.map(({ colour }, at) => {
    const right = at % ACROSS < ACROSS - 2 ? samples[at + 2].colour : colour;
    return Math.max(distance(colour, right), distance(colour, samples[at + 2 * ACROSS]?.colour ?? colour));
  });
  return quantile(steps, 0.95) > SHARP;
}

/** The commonest hue gives the colour, and a body with little colour is ojama. */
export function guessBody(body: readonly Rgb[]): Guess {
  const vivid = shareOf(body, isVivid);
  if (vivid < VIVID.colour) return { cell: 'O', sure: vivid < VIVID.surelyOjama };
  const votes = { R: 0, G: 0, B: 0, Y: 0, P: 0 };
  for (const pixel of body.filter(isVivid)) votes[colourOf(pixel)] += chroma(pixel);
  const [first, second] = [...COLOURS].sort((a, b) => votes[b] - votes[a]);
  return { cell: first, sure: vivid > VIVID.surelyColour && votes[first] > 3 * votes[second] };
}
