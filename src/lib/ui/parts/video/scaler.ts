import type { VideoSample } from 'mediabunny';
import type { PixelSize } from './video-file.ts';

const RGBA = { format: 'RGBA' } as const;

export const canvasOf = ({ width, height }: PixelSize): OffscreenCanvasRenderingContext2D =>
  new OffscreenCanvas(width, height).getContext('2d', { alpha: false, willReadFrequently: true })!;

/** The offsets of `count` evenly spread pixels, on a line of `length` that lie `stride` apart. */
const spread = (count: number, length: number, stride: number, isBackwards: boolean): Int32Array =>
  Int32Array.from({ length: count }, (_, nth) => {
    const place = isBackwards ? count - 1 - nth : nth;
    return stride * Math.floor(((place + 0.5) * length) / count);
  });

/** A pixel of the upright picture is stored at the sum of its column's and its row's offsets. */
function offsetsIn({ visibleRect, rotation, flip }: VideoSample, { width, height }: PixelSize): Int32Array[] {
  const { width: across, height: down } = visibleRect;
  return rotation % 180
    ? [spread(width, down, across, (rotation === 90) !== flip), spread(height, across, 1, rotation === 270)]
    : [spread(width, across, 1, (rotation === 180) !== flip), spread(height, down, across, rotation === 180)];
}

/**
 * Gives a sample's pixels upright and at one size, in a buffer that the next call may write over. Chromium holds on to
 * 500 MB of the samples that a canvas has drawn, so a canvas is used only where the browser cannot copy one as RGBA.
 */
export function scalerTo(size: PixelSize): (sample: VideoSample) => Promise<Uint8ClampedArray> {
  const { width, height } = size;
  const scaled = new Uint32Array(width * height);
  let whole = new Uint32Array();
  let context: OffscreenCanvasRenderingContext2D | undefined;

  return async (sample) => {
    const pixels = sample.visibleRect.width * sample.visibleRect.height;
    if (!sample.format || sample.allocationSize(RGBA) !== 4 * pixels) {
      sample.drawWithFit((context ??= canvasOf(size)), { fit: 'fill' });
      return context.getImageData(0, 0, width, height).data;
    }
    if (whole.length !== pixels) whole = new Uint32Array(pixels);
    await sample.copyTo(whole, RGBA);
    const [columns, rows] = offsetsIn(sample, size);
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) scaled[y * width + x] = whole[rows[y] + columns[x]];
    return new Uint8ClampedArray(scaled.buffer);
  };
}
