import { expose } from 'comlink';
import type { Result } from '$lib/formats/result.ts';
import type { Study } from '$lib/study/study.ts';
import type { Frame } from '$lib/vision/picture/pixels.ts';
import { withFootage } from './footage.ts';
import { readVideo } from '$lib/vision/video/read-video.ts';
import type { VideoPicture, VideoProgress } from '$lib/vision/video/reading.ts';
import { MOST_MISSING, openVideoFile, picturesOf, stillOf } from './video-file.ts';
import type { Facts, FileProblem, PixelSize, Span, VideoFile } from './video-file.ts';

/** Pictures are scaled down to this many pixels, or further where the frames are known. */
const SEARCHED_PIXELS = 854 * 480;
const STILL_PIXELS = 1280 * 720;
const FRAME_HEIGHT = 300;

export interface VideoOutcome {
  read: Result<Study>;
  /** The second at which the file could be decoded no further. */
  brokeAt?: number;
  /** The times before that for which it has no pictures. */
  gaps: Span[];
  /** The rounds that did not fit in the study. */
  leftOut?: number;
  /** The given frames, by their order, that do not fit their puyos. */
  offGrid?: number[];
}

let file: File;
let video: VideoFile;
let stopper = new AbortController();

const scaleTo = (pixels: number): number => Math.sqrt(pixels / (video.facts.width * video.facts.height));
const sizeAt = (scale: number): PixelSize => ({
  width: Math.ceil(video.facts.width * Math.min(1, scale)),
  height: Math.ceil(video.facts.height * Math.min(1, scale))
});

function scaled({ x, y, width, height }: Frame, size: PixelSize): Frame {
  const [across, down] = [size.width / video.facts.width, size.height / video.facts.height];
  return { x: x * across, y: y * down, width: width * across, height: height * down };
}

const api = {
  async open(given: File): Promise<Facts | FileProblem> {
    const opened = await openVideoFile(given).catch((): FileProblem => ({ kind: 'damaged' }));
    if ('kind' in opened) return opened;
    [file, video] = [given, opened];
    return video.facts;
  },

  still: (seconds: number): Promise<Blob | undefined> =>
    stillOf(video, seconds, sizeAt(scaleTo(STILL_PIXELS))).catch(() => undefined),

  /** `given` are in the video's own pixels. With none, the reader looks for the fields. */
  async read(span: Span, given: Frame[], report: (progress: VideoProgress) => void): Promise<VideoOutcome> {
    const { signal } = (stopper = new AbortController());
    const size = sizeAt(
      given.length ? FRAME_HEIGHT / Math.min(...given.map(({ height }) => height)) : scaleTo(SEARCHED_PIXELS)
    );
    let brokeAt: number | undefined;
    const gaps: Span[] = [];

    /** What comes before the damage is still read. */
    async function* pictures(): AsyncGenerator<VideoPicture> {
      let reached = span.from;
      try {
        for await (const picture of picturesOf(video, span, size, (gap) => gaps.push(gap))) {
          reached = picture.seconds;
          yield picture;
        }
        if (reached < span.to - MOST_MISSING) brokeAt = reached;
      } catch {
        brokeAt = reached;
      }
    }

    const frames = given.length ? given.map((frame) => scaled(frame, size)) : undefined;
    const read = await readVideo(pictures(), { frames, signal, onProgress: (now) => void report(now) });
    if (!read.ok) return { read, brokeAt, gaps };
    return {
      read: { ok: true, value: withFootage(read.value, file, size) },
      brokeAt,
      gaps,
      leftOut: read.value.leftOut,
      offGrid: read.value.offGrid
    };
  },

  stop: (): void => stopper.abort()
};

export type ReaderApi = typeof api;
expose(api);
