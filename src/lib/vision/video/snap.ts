// Nobody drags a frame to the pixel, but a well has straight edges, and a side that lies near one can move to it.
import { COLUMNS } from '../../engine/field.ts';
import { quantile, type Frame, type Picture } from '../picture/pixels.ts';

/** A side moves by no more than either of these. Any further, it would find the outside of a rim. */
const REACH = { pixels: 2, cells: 0.14 };
const POINTS = 48;
/** An edge shows along all but this share of a side, which the outlines of round puyos do not. */
const MOST_BROKEN = 0.25;
/** Summed over red, green and blue. */
const LEAST_STEP = 24;

/** The line near `at` with the sharpest step in colour. `byteAt` finds a line's pixel at a share of the side's length. */
function edgeNear(
  { data }: Picture,
  at: number,
  reach: number,
  lines: number,
  byteAt: (line: number, share: number) => number
): number | undefined {
  let best: { line?: number; step: number } = { step: LEAST_STEP };
  for (let line = Math.max(1, Math.ceil(at - reach)); line <= Math.min(lines - 1, at + reach); line++) {
    const steps = Array.from({ length: POINTS }, (_, point) => {
      const [a, b] = [line - 1, line].map((each) => byteAt(each, (point + 0.5) / POINTS));
      return [0, 1, 2].reduce((sum, part) => sum + Math.abs(data[a + part] - data[b + part]), 0);
    });
    const step = quantile(steps, MOST_BROKEN);
    if (step > best.step) best = { line, step };
  }
  // An edge is known only to the nearest pixel.
  return best.line && Math.abs(best.line - at) <= 0.5 ? at : best.line;
}

/** The frame on the well's edges, unless the picture shows fewer than two of them. */
export function snapped(image: Picture, { x, y, width, height }: Frame): Frame | undefined {
  const reach = Math.min(REACH.pixels, (REACH.cells * width) / COLUMNS);
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(value)));
  const byteAt = (across: number, down: number): number =>
    4 * (within(down, image.height) * image.width + within(across, image.width));
  const edges = [
    ...[x, x + width].map((at) =>
      edgeNear(image, at, reach, image.width, (line, share) => byteAt(line, y + share * height))
    ),
    ...[y, y + height].map((at) =>
      edgeNear(image, at, reach, image.height, (line, share) => byteAt(x + share * width, line))
    )
  ];
  if (edges.filter(Boolean).length < 2) return undefined;
  const [left = x, right = x + width, top = y, bottom = y + height] = edges;
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A recording often opens on a blurred picture, so this many of those that show the well have a say. */
const VOTES = 15;

/** Where a frame that was drawn by hand turns out to lie. */
export class SnappingFrame {
  frame: Frame;
  private readonly votes: Frame[] = [];

  constructor(private readonly drawn: Frame) {
    this.frame = drawn;
  }

  add(picture: Picture): void {
    const vote = this.votes.length < VOTES && snapped(picture, this.drawn);
    if (!vote) return;
    this.votes.push(vote);
    const usual = (side: (frame: Frame) => number): number =>
      this.votes.map(side).sort((a, b) => a - b)[this.votes.length >> 1];
    const [x, y] = [usual(({ x }) => x), usual(({ y }) => y)];
    const [right, bottom] = [usual(({ x, width }) => x + width), usual(({ y, height }) => y + height)];
    this.frame = { x, y, width: right - x, height: bottom - y };
  }
}
