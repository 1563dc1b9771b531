import type { VideoSample } from 'mediabunny';
import type { Size } from './video-file.ts';

const RGBA = { format: 'RGBA' } as const;

export const canvasOf = ({ width, height }: Size): OffscreenCanvasRenderingContext2D =>
  new OffscreenCanvas(width, height).getContext('2d', { alpha: false, willReadFrequently: true })!;

/**
 * Gives a sample's pixels at one size, in a buffer that the next call may write over. Chromium holds on to 500 MB of the
 * samples that a canvas has drawn, so a canvas is used only to turn one, or where the browser cannot copy it as RGBA.
 */
export function scalerTo({ width, height }: Size): (sample: VideoSample) => Promise<Uint8ClampedArray> {
  const context = canvasOf({ width, height });
  const scaled = new Uint32Array(width * height);
  let whole = new Uint32Array();

  return async (sample) => {
    const { width: across, height: down } = sample.visibleRect;
    if (
      sample.rotation ||
      sample.flip ||
      !sample.format ||
      sample.allocationSize(RGBA) !== 4 * across * down
    ) {
      sample.drawWithFit(context, { fit: 'fill' });
      return context.getImageData(0, 0, width, height).data;
    }
    if (whole.length !== across * down) whole = new Uint32Array(across * down);
    await sample.copyTo(whole, RGBA);
    const step = across / width;
    for (let y = 0; y < height; y++) {
      const row = across * Math.floor(((y + 0.5) * down) / height);
      for (let x = 0; x < width; x++) scaled[y * width + x] = whole[row + Math.floor((x + 0.5) * step)];
    }
    return new Uint8ClampedArray(scaled.buffer);
  };
}
