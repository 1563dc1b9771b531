import { expose } from 'comlink';
import { GIFEncoder, applyPalette, quantize } from 'gifenc';
import { paintPicture } from '$lib/board/pictures/canvas.ts';
import type { TimedIllustration } from './pictures.ts';

function encodeGif(frames: TimedIllustration[], cellSize: number, onprogress: (share: number) => void): Blob {
  const encoder = GIFEncoder();
  frames.forEach((frame, done) => {
    const context = paintPicture(frame, cellSize);
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const palette = quantize(data, 128);
    encoder.writeFrame(applyPalette(data, palette), width, height, { palette, delay: frame.milliseconds! });
    onprogress((done + 1) / frames.length);
  });
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}

export type EncodeGif = typeof encodeGif;
expose(encodeGif);
