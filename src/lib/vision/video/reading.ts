// What goes into the video reader and what comes out, apart from the reader so that a page need not load it.
import type { Field } from '../../engine/field.ts';
import type { Study } from '../../study/study.ts';
import type { Frame, Picture } from '../picture/pixels.ts';

/** The reader looks at no more pictures than this in a second, so a decoder need not hand over more. */
export const PICTURES_PER_SECOND = 15;

/** One picture of a video. The reader keeps none of its `data`, which may be written over for the next. */
export type VideoPicture = Picture & { seconds: number };

export interface VideoProgress {
  /** Of the last picture that was read. */
  seconds: number;
  /** Where the fields lie, left to right. Empty until they are found. */
  frames: Frame[];
  /** One for each frame, as it is read so far. What follows may still correct it. */
  fields: Field[];
  /** The pairs that have landed so far, over all sides and rounds. */
  moves: number;
}

export interface VideoOptions {
  /** One or two fields, left to right, in the pictures' pixels. Without them, the reader finds the fields itself. */
  frames?: readonly Frame[];
  /** Stops the reading, which then gives what it has read. */
  signal?: AbortSignal;
  /** Called about twice for each second of video. */
  onProgress?: (progress: VideoProgress) => void;
}

export interface VideoReading {
  /** A chapter for each round, whose title is the time at which it starts, such as 1:05. */
  study: Study;
  /** For each chapter, the video's second at its frame 0. A node's `frame` counts 60 a second from there. */
  starts: number[];
  /** How many rounds at the end did not fit, as a study holds only so many chapters. */
  leftOut?: number;
  /** The given frames, by their order, whose cells the puyos do not sit in. All their moves are marked as doubtful. */
  offGrid: number[];
  /** For each chapter, where its fields lie. */
  frames: (readonly Frame[])[];
}
