// Where a board puts the badges of links. Their text stays legible as the cells shrink, so they must keep off the faces.
import type { Field } from '../engine/field.ts';
import type { Grid } from '../engine/grid.ts';
import { CELL, centreX, centreY, wellSize } from './geometry.ts';
import { BADGE_CORNER, badgesOf, type Marks } from './marks.ts';

/** On cells of fewer pixels, a legible badge does not fit between four faces. */
const SMALLEST_BADGED = 19;
/** On cells of fewer pixels, a link has only its badge on the path. */
const SMALLEST_ROOMY = 30;
/** So much of a badge's rim may be cut off. */
const OVERHANG = 5;

type Point = [number, number];
/** Rightwards and upwards, with the usual corner first. */
const CORNERS: Point[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1]
];

interface BadgeLayout {
  /** Where the path turns in a cell. */
  corner: (index: number) => Point;
  /** Of the text. */
  size: number;
  radius: number;
  badges: (ReturnType<typeof badgesOf>[number] & { x: number; y: number })[];
}

/** `pixels` is the width of a cell on the page. A board with a `margin` has room for a badge that juts out of its well. */
export function badgeLayout(
  field: Field,
  marks: Marks,
  grid: Grid,
  pixels: number,
  margin: boolean = false
): BadgeLayout {
  const size = Math.max(28, (12 * CELL) / pixels);
  const radius = 0.62 * size;
  const badged = pixels >= SMALLEST_BADGED;
  const offset = badged ? Math.min(CELL / 2, Math.max(BADGE_CORNER, radius + 15)) : BADGE_CORNER;
  const cornerOf = (index: number, [right, up]: Point = CORNERS[0]): Point => [
    centreX(index, grid) + right * offset,
    centreY(index, grid) - up * offset
  ];
  const only = pixels < SMALLEST_ROOMY && marks.path?.length ? new Set(marks.path) : undefined;
  const wanted = (badged ? badgesOf(field, marks, grid) : []).filter(({ index }) => only?.has(index) ?? true);

  // Where the well ends, a badge takes another corner. If none is free, it juts out or is left out.
  const { width, height } = wellSize(grid);
  const isInside = ([x, y]: Point): boolean => Math.min(width - x, y, height - y) >= radius - OVERHANG;
  const places = new Map(
    wanted.map(({ index }) => [index, cornerOf(index)] as const).filter(([, at]) => isInside(at))
  );
  const isFree = ([x, y]: Point): boolean =>
    [...places.values()].every(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY) >= 2 * radius);
  const badges = wanted.flatMap((badge) => {
    const at =
      places.get(badge.index) ??
      CORNERS.map((corner) => cornerOf(badge.index, corner)).find((at) => isInside(at) && isFree(at)) ??
      (margin ? cornerOf(badge.index) : undefined);
    if (!at) return [];
    places.set(badge.index, at);
    return [{ ...badge, x: at[0], y: at[1] }];
  });
  return { corner: (index) => places.get(index) ?? cornerOf(index), size, radius, badges };
}
