import { CELL } from '../geometry.ts';
import type { Shape } from '../shapes.ts';
import { FONT, baselineOf, type Illustration, type Measure } from './illustration.ts';

type Context = OffscreenCanvasRenderingContext2D;

const fontOf = (size: number): string => `${FONT.weight} ${size}px ${FONT.family}`;

export function textMeasure(): Measure {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = fontOf(CELL);
  return (text) => context.measureText(text).width / CELL;
}

export function paintShape(context: Context | CanvasRenderingContext2D, shape: Shape): void {
  context.save();
  if ('shapes' in shape) {
    const { x, y, scale = 1 } = shape;
    context.transform(scale, 0, 0, scale, x, y);
    for (const inner of shape.shapes) paintShape(context, inner);
  } else if ('text' in shape) {
    Object.assign(context, { font: fontOf(shape.size), fillStyle: shape.fill });
    context.fillText(shape.text, shape.x, baselineOf(shape));
  } else {
    const { fill, stroke, width = 1, opacity = 1, dashes = [] } = shape;
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: width, globalAlpha: opacity });
    context.setLineDash([...dashes]);
    const path = new Path2D(shape.d);
    if (fill) context.fill(path);
    if (stroke) context.stroke(path);
  }
  context.restore();
}

/** `cellSize` is in pixels. */
export function paintPicture(
  { width, height, shapes }: Omit<Illustration, 'title'>,
  cellSize: number
): Context {
  const scale = cellSize / CELL;
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center' });
  paintShape(context, { x: 0, y: 0, scale, shapes });
  return context;
}
