import type { Layer } from '../art.ts';

// A picture is described once, as data, and then written as SVG or painted on a canvas.

export interface PathShape extends Layer {
  opacity?: number;
  dashes?: readonly number[];
}

/** Centred on `x`, with its baseline at `y`. */
export interface TextShape {
  text: string;
  fill: string;
  x: number;
  y: number;
  size: number;
}

export interface ShapeGroup {
  shapes: readonly Shape[];
  x: number;
  y: number;
  scale?: number;
  /** Groups of one name hold the same shapes, so a file need only have them once. */
  name?: string;
}

export type Shape = PathShape | TextShape | ShapeGroup;

/** A cell is 100 units wide. */
export interface Picture {
  width: number;
  height: number;
  title: string;
  shapes: readonly Shape[];
}

/** The width of a text at size 1. */
export type Measure = (text: string) => number;

/** The reader's own fonts, as an SVG file and a worker have no others. */
export const FONT = {
  weight: 700,
  family: "system-ui, 'Hiragino Sans', 'Noto Sans CJK JP', 'Yu Gothic UI', sans-serif"
};

/** One line that XML can hold: it has no escape for control characters or half a surrogate pair. */
export const printable = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
