import { COLUMNS, VISIBLE_ROWS, columnOf, rowOf, type Field } from '../../engine/field.ts';
import type { Pair } from '../../engine/pair.ts';
import { meanColour, type Frame, type Picture, type Rgb } from './pixels.ts';

export interface PictureField {
  field: Field;
  /** The indices of the cells that a person should check. */
  doubtful: number[];
  /** NEXT and the pair after it, where both are plain to see. */
  next?: Pair[];
}

export interface ReadField extends PictureField {
  /** The pair in the air, where both its colours are plain to see. */
  inHand?: Pair;
}

export interface Sample {
  colour: Rgb;
  /** From the cell's centre, in cells. */
  radius: number;
}

export const ACROSS = 16;
const RADII = Array.from({ length: ACROSS * ACROSS }, (_, at) =>
  Math.hypot(((at % ACROSS) + 0.5) / ACROSS - 0.5, (Math.floor(at / ACROSS) + 0.5) / ACROSS - 0.5)
);

/** A cell as a grid of colours, whatever its size. */
export function samplesOf(image: Picture, frame: Frame, index: number, gain: number): Sample[] {
  const [width, height] = [frame.width / COLUMNS, frame.height / VISIBLE_ROWS];
  const size = Math.min(width, height) / ACROSS;
  return RADII.map((radius, at) => {
    const right = ((at % ACROSS) + 0.5) / ACROSS;
    const down = (Math.floor(at / ACROSS) + 0.5) / ACROSS;
    const x = frame.x + (columnOf(index) - 1 + right) * width - size / 2;
    const y = frame.y + (VISIBLE_ROWS - rowOf(index) + down) * height - size / 2;
    return { colour: meanColour(image, x, y, size, gain), radius };
  });
}

export const coloursBetween = (samples: readonly Sample[], inner: number, outer: number): Rgb[] =>
  samples.filter(({ radius }) => radius >= inner && radius < outer).map(({ colour }) => colour);
