// Arcade Tsu always draws the same screen of 320 × 224 dots: two wells in a wooden frame.
import {
  brightness,
  chroma,
  hue,
  meanColour,
  type Frame,
  type Picture,
  type Rgb
} from '../picture/pixels.ts';

const SCREEN = { width: 320, height: 224 };
const WELLS: Frame[] = [16, 208].map((x) => ({ x, y: 16, width: 96, height: 192 }));
const WALLS: Frame[] = [
  { x: 0, y: 0, width: 16, height: 224 },
  { x: 304, y: 0, width: 16, height: 224 },
  { x: 0, y: 0, width: 320, height: 16 },
  { x: 0, y: 208, width: 320, height: 16 },
  { x: 112, y: 96, width: 96, height: 16 }
];
const PLAN_WIDTH = 480;
const WOOD_SHARE = { leastInWall: 0.45, mostInWell: 0.2 };

const isWood = (colour: Rgb): boolean =>
  brightness(colour) > 90 && chroma(colour) > 40 && Math.abs(hue(colour) - 42) < 16;

/** From the first line that is mostly wall to the end of the last. */
function spanOf(counts: readonly number[]): [from: number, length: number] {
  const most = Math.max(...counts);
  const isWall = (count: number): boolean => count > 0.4 * most;
  const from = counts.findIndex(isWall);
  return [from, counts.findLastIndex(isWall) + 1 - from];
}

export function findArcadeWells(image: Picture): Frame[] {
  const step = Math.ceil(image.width / PLAN_WIDTH);
  const [columns, rows] = [Math.floor(image.width / step), Math.floor(image.height / step)];
  const wood = new Uint8Array(columns * rows);
  const [inColumn, inRow] = [Array<number>(columns).fill(0), Array<number>(rows).fill(0)];
  for (let y = 0; y < rows; y++)
    for (let x = 0; x < columns; x++) {
      if (!isWood(meanColour(image, (x + 0.5) * step - 0.5, (y + 0.5) * step - 0.5, 1, 1))) continue;
      wood[y * columns + x] = 1;
      inColumn[x]++;
      inRow[y]++;
    }
  const [[left, width], [top, height]] = [spanOf(inColumn), spanOf(inRow)];
  if (width * step < SCREEN.width / 2 || width < 1.1 * height || width > 1.9 * height) return [];

  const placed = (part: Frame, scale: number): Frame => ({
    x: scale * (left + (part.x * width) / SCREEN.width),
    y: scale * (top + (part.y * height) / SCREEN.height),
    width: (scale * part.width * width) / SCREEN.width,
    height: (scale * part.height * height) / SCREEN.height
  });
  function woodIn(part: Frame): number {
    const box = placed(part, 1);
    let count = 0;
    for (let y = Math.round(box.y); y < box.y + box.height - 0.5; y++)
      for (let x = Math.round(box.x); x < box.x + box.width - 0.5; x++) count += wood[y * columns + x];
    return count / (box.width * box.height);
  }
  const isArcade =
    WALLS.every((wall) => woodIn(wall) > WOOD_SHARE.leastInWall) &&
    WELLS.every((well) => woodIn(well) < WOOD_SHARE.mostInWell);
  return isArcade ? WELLS.map((well) => placed(well, step)) : [];
}
