import type { Cell } from '../../engine/field.ts';
import type { Letters } from '../../engine/mark.ts';
import { layersOf } from '../art.ts';
import { CELL } from '../geometry.ts';
import { paintPicture } from '../pictures/canvas.ts';
import type { Shape } from '../shapes.ts';

/** Around a bitmap, for the rim and for the necks that join puyos. */
export const MARGIN = 10;

/** The scale for cells that are `pixels` wide on the page. Whole pixels for a cell and the margin leave no seam between two puyos. */
export const stampScale = (pixels: number): number =>
  (MARGIN * Math.ceil((pixels * devicePixelRatio) / MARGIN)) / CELL;

/** Bitmaps of what fits in a cell, each painted once, for a canvas to be stamped with. */
export class Stamps {
  readonly #kept: Record<string, OffscreenCanvas> = {};

  constructor(
    readonly scale: number,
    private readonly letters?: Letters
  ) {}

  /** `origin` is how far right and down the shapes' own origin lies. */
  painted(shapes: readonly Shape[], width: number, height: number, origin: number): OffscreenCanvas {
    const group = { x: MARGIN + origin, y: MARGIN + origin, shapes };
    const picture = { width: width + 2 * MARGIN, height: height + 2 * MARGIN, shapes: [group] };
    return paintPicture(picture, this.scale * CELL).canvas;
  }

  of(name: string, shapes: () => readonly Shape[]): OffscreenCanvas {
    return (this.#kept[name] ??= this.painted(shapes(), CELL, CELL, CELL / 2));
  }

  puyo(cell: Exclude<Cell, '.'>, joins: number): OffscreenCanvas {
    return this.of(cell + joins, () => layersOf(cell, joins, this.letters));
  }
}
