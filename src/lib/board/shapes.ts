// What is drawn is described once, as data. `Shapes.svelte` puts it on the page, and `pictures` in a file.

/** A path with round ends and corners. */
export interface PathShape {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  dashes?: readonly number[];
}

/** Centred on (x, y) both ways. */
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

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** Anticlockwise, so that it cuts a hole in a clockwise path. */
export const oval = (x: number, y: number, rx: number, ry: number = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
export const circle = (radius: number): string => oval(0, 0, radius);
