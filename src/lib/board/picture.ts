import { ROWS, VISIBLE_ROWS, indexAt, type Field } from '../engine/field.ts';
import { layersOf } from './art.ts';
import { CELL, HEIGHT, WIDTH, centreX, centreY, joinsAt } from './geometry.ts';

/** A field as a still image, with lines of text under it. */
export interface Picture {
  field: Field;
  /** These stand out, and the rest is dimmed. */
  lit?: readonly number[];
  caption: readonly string[];
}

type Context = OffscreenCanvasRenderingContext2D;

const MARGIN = 24;
const LINE_HEIGHT = 54;
const FONT = '600 36px system-ui, sans-serif';

/** Breaks between words, and inside one that is wider than a line. */
export function wrapLine(text: string, fits: (line: string) => boolean): string[] {
  const pieces = (whole: string, granularity: 'word' | 'grapheme'): string[] =>
    Array.from(new Intl.Segmenter('ja', { granularity }).segment(whole), ({ segment }) => segment);
  const lines = [''];
  for (const word of pieces(text, 'word'))
    for (const piece of fits(word) ? [word] : pieces(word, 'grapheme')) {
      if (fits((lines.at(-1) + piece).trimEnd())) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
  return lines.map((line) => line.trim());
}

/** A caption as the lines that fit under the field. */
export function wrapCaption(caption: readonly string[]): string[] {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = FONT;
  return caption.flatMap((text) => wrapLine(text, (line) => context.measureText(line).width <= WIDTH));
}

function drawWell(context: Context): void {
  context.fillStyle = '#232a3c';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = '#282f42';
  for (const stripe of [1, 3, 5]) context.fillRect(stripe * CELL, 0, CELL, HEIGHT);
  const [x, y] = [centreX(indexAt(3, VISIBLE_ROWS)), centreY(indexAt(3, VISIBLE_ROWS))];
  Object.assign(context, { strokeStyle: '#a8646f', lineWidth: 10, lineCap: 'round' });
  context.stroke(new Path2D(`M${x - 22} ${y - 22}l44 44m0-44l-44 44`));
}

function drawCells(context: Context, { field, lit }: Picture): void {
  for (const [index, cell] of field.entries()) {
    if (cell === '.') continue;
    context.save();
    context.translate(centreX(index), centreY(index));
    context.globalAlpha = lit && !lit.includes(index) ? 0.3 : 1;
    for (const { d, fill, stroke, width } of layersOf(cell, joinsAt(field, index))) {
      Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
      if (fill) context.fill(new Path2D(d));
      if (stroke) context.stroke(new Path2D(d));
    }
    context.restore();
  }
  context.fillStyle = '#12151d8c';
  context.fillRect(0, 0, WIDTH, (ROWS - VISIBLE_ROWS) * CELL);
}

/** `cellSize` is in pixels. */
export function drawPicture(picture: Picture, cellSize: number): Context {
  const scale = cellSize / CELL;
  const lines = wrapCaption(picture.caption);
  const height = HEIGHT + 2 * MARGIN + lines.length * LINE_HEIGHT;
  const canvas = new OffscreenCanvas(Math.round((WIDTH + 2 * MARGIN) * scale), Math.round(height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = '#12151d';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, MARGIN * scale, MARGIN * scale);
  drawWell(context);
  drawCells(context, picture);
  Object.assign(context, {
    fillStyle: '#e8ebf3',
    font: FONT,
    textAlign: 'center'
  });
  lines.forEach((line, order) =>
    context.fillText(line, WIDTH / 2, HEIGHT + (order + 1) * LINE_HEIGHT, WIDTH)
  );
  return context;
}
