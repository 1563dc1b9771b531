import { COLUMNS, VISIBLE_ROWS, indexAt, isColour, type Colour } from '../../engine/field.ts';
import type { Pair } from '../../engine/pair.ts';
import type { Well } from './find-wells.ts';
import { brightness, type Picture } from './pixels.ts';
import { guessBody, hasDetail, shareOf } from './puyo-look.ts';
import { coloursBetween, samplesOf } from './samples.ts';

/** Where Champions shows a puyo, in cells: out from the field's side, down from its top, and how large. */
type Place = [out: number, down: number, size: number];

/** NEXT and the pair after it, each with its axis first. */
const PLACES: [Place, Place][] = [
  [
    [1.38, 1.55, 1],
    [1.38, 0.53, 1]
  ],
  [
    [2.08, 3.52, 0.8],
    [2.08, 2.65, 0.8]
  ]
];
/** The window is as blue or as red as a puyo, but has nothing this dark. */
const DARK = 150;
const LEAST_DARK = 0.03;
const WINDOWS = { right: 'B', left: 'R' };

function colourAt(image: Picture, { frame, nextOn }: Well, place: Place, gain: number): Colour | undefined {
  const [out, down, size] = place;
  const [width, height] = [frame.width / COLUMNS, frame.height / VISIBLE_ROWS];
  const x = nextOn === 'right' ? frame.x + frame.width + out * width : frame.x - out * width;
  const y = frame.y + down * height;
  if (x < 0 || x > image.width) return undefined;
  // A frame whose top left cell lies on the puyo.
  const around = {
    x: x - (size * width) / 2,
    y: y - (size * height) / 2,
    width: size * frame.width,
    height: size * frame.height
  };
  const samples = samplesOf(image, around, indexAt(1, VISIBLE_ROWS), gain);
  const hasDark = shareOf(coloursBetween(samples, 0, 0.43), (pixel) => brightness(pixel) < DARK) > LEAST_DARK;
  const { cell, sure } = guessBody(coloursBetween(samples, 0, 0.33));
  const isWindow = cell === WINDOWS[nextOn!] && !hasDark;
  return sure && !isWindow && isColour(cell) && hasDetail(samples) ? cell : undefined;
}

/** Both pairs, or none: while they slide up the window, no puyo is in its place. */
export function readNext(image: Picture, well: Well, gain: number): Pair[] | undefined {
  if (!well.nextOn) return undefined;
  const pairs = PLACES.map((places) => places.map((place) => colourAt(image, well, place, gain)));
  return pairs.flat().every(Boolean) ? pairs.map((colours) => colours.join('') as Pair) : undefined;
}
