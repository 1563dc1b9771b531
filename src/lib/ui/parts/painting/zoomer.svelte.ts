import { WHOLE, windowOf, type Zoom } from '$lib/board/zoom.ts';
import { isShown, revealing, sameZoom, zoomed, type Anchor } from '$lib/board/zooming.ts';
import type { Grid } from '$lib/engine/grid.ts';
import { Pinch, type Grip } from '$lib/platform/input/pinch.ts';

/** The share of the window that a button or a key pans by. */
const PAN_STEP = 1 / 3;
/** A trackpad sends its pinch as small turns of the wheel with Ctrl. */
const WHEEL = { turn: 0.002, pinch: 0.01, most: 0.3 };

const anchorIn = (box: DOMRect, { clientX, clientY }: Omit<Grip, 'spread'>): Anchor => ({
  x: (clientX - box.left) / box.width,
  y: (box.bottom - clientY) / box.height
});

/** Zooms and pans a large field. A field of another size is shown whole again. */
export class Zoomer {
  readonly #grid: Grid = $derived.by(() => this.getGrid());
  zoom: Zoom = $derived(this.#grid && WHOLE);
  /** Where the window was on the screen at the last press. */
  #window!: DOMRect;
  readonly #pinch = new Pinch((start) => {
    const [before, box] = [this.zoom, this.#window];
    return (grip) => {
      const factor = start.spread ? grip.spread / start.spread : 1;
      this.zoom = zoomed(before, factor, anchorIn(box, start), anchorIn(box, grip), this.#grid);
    };
  });

  constructor(private readonly getGrid: () => Grid) {}

  /** A field that shows its floor keeps it, as the puyos lie there. */
  scaled(factor: number): Zoom {
    const anchor = { x: 0.5, y: this.zoom.bottom ? 0.5 : 0 };
    return zoomed(this.zoom, factor, anchor, anchor, this.#grid);
  }

  panned(across: number, up: number): Zoom {
    return zoomed(this.zoom, 1, { x: across * PAN_STEP, y: up * PAN_STEP }, { x: 0, y: 0 }, this.#grid);
  }

  shows(column: number, row: number): boolean {
    return isShown(this.zoom, column, row, this.#grid);
  }

  reveal(column: number, row: number): void {
    const zoom = revealing(this.zoom, column, row, this.#grid);
    if (!sameZoom(zoom, this.zoom)) this.zoom = zoom;
  }

  /** Takes a pointer event on the board, and gives back those that may paint. */
  sift(event: PointerEvent, board: Element): PointerEvent[] {
    if (event.type === 'pointerdown') this.#window = windowOf(board);
    const isOnRim = (press: PointerEvent): boolean =>
      Object.values(anchorIn(this.#window, press)).some((share) => share < 0 || share > 1);
    return this.#pinch.sift(event).filter((passed) => passed.type !== 'pointerdown' || !isOnRim(passed));
  }

  wheel(event: WheelEvent, board: Element): void {
    const box = windowOf(board);
    const from = anchorIn(box, event);
    const turned = -event.deltaY * (event.ctrlKey ? WHEEL.pinch : WHEEL.turn);
    const factor = Math.exp(Math.min(Math.max(turned, -WHEEL.most), WHEEL.most));
    const zoom =
      Math.abs(event.deltaX) > Math.abs(event.deltaY)
        ? zoomed(this.zoom, 1, from, { ...from, x: from.x - event.deltaX / box.width }, this.#grid)
        : zoomed(this.zoom, factor, from, from, this.#grid);
    // Over a whole field, the wheel still scrolls the page down.
    if (event.ctrlKey || zoom.scale > 1 || this.zoom.scale > 1) event.preventDefault();
    this.zoom = zoom;
  }
}
