// A video file's pictures. The file is read piece by piece as they are asked for.
import { BlobSource, Input, MATROSKA, MP4, QTFF, VideoSampleSink, WEBM, type VideoSample } from 'mediabunny';
import { PICTURES_PER_SECOND, type VideoPicture } from '$lib/vision/video/reading.ts';
import { MOST_PIXELS } from './limits.ts';
import { canvasOf, scalerTo } from './scaler.ts';

export interface PixelSize {
  width: number;
  height: number;
}

/** In seconds. */
export interface Span {
  from: number;
  to: number;
}

export type Facts = PixelSize & Span;
export type FileProblem = { kind: 'damaged' | 'noPicture' | 'tooLarge' } | { kind: 'codec'; codec: string };

export interface VideoFile {
  facts: Facts;
  sink: VideoSampleSink;
}

export async function openVideoFile(file: File): Promise<VideoFile | FileProblem> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  const track = await input.getPrimaryVideoTrack();
  if (!track) return { kind: (await input.getTracks()).length ? 'noPicture' : 'damaged' };
  if (!(await track.canDecode())) {
    const codec = (await track.getCodec()) ?? String(await track.getInternalCodecId());
    return { kind: 'codec', codec: codec === 'avc' ? 'H.264' : codec.toUpperCase() };
  }
  const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
  if (width * height > MOST_PIXELS) return { kind: 'tooLarge' };
  const from = Math.max(0, await track.getFirstTimestamp());
  // A file that was cut short has no last picture, but may be whole up to there.
  const to = (await track.computeDuration()) || ((await track.getDurationFromMetadata()) ?? 0);
  return to > from
    ? { facts: { width, height, from, to }, sink: new VideoSampleSink(track) }
    : { kind: 'damaged' };
}

export async function stillOf(
  { sink }: VideoFile,
  seconds: number,
  size: PixelSize
): Promise<Blob | undefined> {
  const sample = await sink.getSample(seconds);
  if (!sample) return undefined;
  const context = canvasOf(size);
  sample.drawWithFit(context, { fit: 'fill' });
  sample.close();
  return context.canvas.convertToBlob({ type: 'image/jpeg' });
}

/** A file that lacks pictures for this many seconds has lost some. */
export const MOST_MISSING = 1;

/**
 * Evenly spaced, so a picture is repeated where the file has none. `ongap` hears of such a time, unless the file says that
 * the picture lasts so long, as a screen recorder's does while nothing moves.
 */
export async function* picturesOf(
  { sink }: VideoFile,
  { from, to }: Span,
  { width, height }: PixelSize,
  ongap: (gap: Span) => void
): AsyncGenerator<VideoPicture> {
  const pixelsOf = scalerTo({ width, height });
  let count = 0;
  // A little past each beat, where rounding cannot pick the picture before.
  const due = (): number => from + (count + 0.1) / PICTURES_PER_SECOND;

  async function* shownUntil(sample: VideoSample, end: number): AsyncGenerator<VideoPicture> {
    if (due() >= end) return;
    const data = await pixelsOf(sample);
    for (; due() < end; count++) yield { width, height, data, seconds: due() };
  }

  let held: VideoSample | undefined;
  try {
    for await (const sample of sink.samples(from, to)) {
      const earlier = held;
      held = sample;
      const end = earlier ? earlier.timestamp + earlier.duration : from;
      if (sample.timestamp > end + MOST_MISSING) ongap({ from: end, to: sample.timestamp });
      try {
        if (earlier) yield* shownUntil(earlier, sample.timestamp);
      } finally {
        earlier?.close();
      }
    }
    if (held) yield* shownUntil(held, Math.min(to, held.timestamp + held.duration));
  } finally {
    held?.close();
  }
}
