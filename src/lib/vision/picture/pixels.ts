/** RGBA, as in ImageData. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** The 6 × 12 visible cells, in pixels. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Rgb = readonly [number, number, number];

const WHITE_SAMPLES = 20_000;
const MOST_GAIN = 3;

export const brightness = (rgb: Rgb): number => Math.max(rgb[0], rgb[1], rgb[2]);
export const chroma = (rgb: Rgb): number => brightness(rgb) - Math.min(rgb[0], rgb[1], rgb[2]);
export const distance = (a: Rgb, b: Rgb): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** In degrees: red is 0, green 120 and blue 240. */
export function hue(colour: Rgb): number {
  const { 0: r, 1: g, 2: b } = colour;
  const span = chroma(colour) || 1;
  if (r >= g && r >= b) return ((60 * (g - b)) / span + 360) % 360;
  return g >= b ? 120 + (60 * (b - r)) / span : 240 + (60 * (r - g)) / span;
}

export const quantile = (values: readonly number[], share: number): number =>
  new Uint16Array(values).sort()[Math.floor(share * (values.length - 1))];

export function medianColour(colours: readonly Rgb[]): Rgb {
  const channel = (at: number): number[] => colours.map((colour) => colour[at]);
  return [quantile(channel(0), 0.5), quantile(channel(1), 0.5), quantile(channel(2), 0.5)];
}

/** The factor that brings a darkened picture's highlights back to white. */
export function gainOf({ width, height, data }: Picture): number {
  const values: number[] = [];
  const stride = Math.max(1, (width * height) / WHITE_SAMPLES + 0.37);
  for (let pixel = 0; pixel < width * height; pixel += stride) {
    const at = 4 * Math.floor(pixel);
    values.push(Math.max(data[at], data[at + 1], data[at + 2]));
  }
  return Math.min(MOST_GAIN, 255 / quantile(values, 0.995));
}

/** The mean colour of a box, times `gain`. Outside the picture, its edge goes on. */
export function meanColour(image: Picture, x: number, y: number, size: number, gain: number): Rgb {
  const { width, height, data } = image;
  const across = Math.min(4, Math.ceil(size));
  let r = 0;
  let g = 0;
  let b = 0;
  for (let down = 0.5; down < across; down++) {
    const row = Math.max(0, Math.min(height - 1, Math.floor(y + (down * size) / across)));
    for (let right = 0.5; right < across; right++) {
      const column = Math.max(0, Math.min(width - 1, Math.floor(x + (right * size) / across)));
      const at = 4 * (row * width + column);
      r += data[at];
      g += data[at + 1];
      b += data[at + 2];
    }
  }
  const scale = gain / (across * across);
  return [r * scale, g * scale, b * scale];
}
