import type { Shape, TextShape } from '../shapes.ts';

/** A picture as shapes, to be written as SVG or painted on a canvas. A cell is 100 units wide. */
export interface Illustration {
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

/** Drawing programs do not all centre a text on its `y`, so it is set on a baseline. */
export const baselineOf = ({ y, size }: TextShape): number => Math.round(y + 0.36 * size);

/** One line that XML can hold: it has no escape for control characters or half a surrogate pair. */
export const printable = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
