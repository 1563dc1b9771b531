import { COLUMNS, ROWS, VISIBLE_ROWS } from '../../engine/field.ts';
import { brightness, chroma, hue, meanColour, type Frame, type Picture, type Rgb } from './pixels.ts';

// A well is a dark box in a bright rim: blue or red in Champions, violet in our exports.

export interface Well {
  frame: Frame;
  /** How many rows one of our own exports shows. The game's wells have none. */
  ownRows?: number;
  /** The side on which Champions shows this well's next pairs. */
  nextOn?: 'left' | 'right';
}

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface Match extends Box {
  rim: number;
  rows: number;
  /** The share of its sides where a rim meets the dark. */
  cover: number;
}

/** The picture, shrunk by `step`. */
interface Plan {
  width: number;
  height: number;
  step: number;
  light: Uint8ClampedArray;
  rims: Uint8Array;
}

/** A line across the plan, with a running count of the places where a rim meets the dark. */
interface Wall {
  at: number;
  counts: Uint32Array;
}

const [NO_RIM, BLUE, RED, VIOLET] = [0, 1, 2, 3];
const RIMS = [BLUE, RED, VIOLET];
const DARKER = 0.75;
const PLAN_PIXELS = 1_200_000;
const WALLS_TRIED = 24;
const LEAST_WIDTH = 42;
const LEAST_COVER = 0.7;
/** Less will do for a well that stands level with a clear one and has its size. */
const LEAST_TWIN_COVER = 0.45;
/** Puyos that touch a wall, and the score, hide much of one side. */
const LEAST_SIDE_COVER = 0.2;
/** In Champions, the cells stop this share of the well's width short of each wall. */
const GAME_INSET = 0.018;
const GAME_SHAPE = 1.81;

function rimOf(colour: Rgb): number {
  const light = brightness(colour);
  if (light < 100 || chroma(colour) < 0.2 * light) return NO_RIM;
  const angle = hue(colour);
  if (angle > 160 && angle < 225) return BLUE;
  if (angle > 232 && angle < 260) return light > 160 ? VIOLET : NO_RIM;
  return angle > 325 || angle < 20 ? RED : NO_RIM;
}

function planOf(image: Picture, gain: number): Plan {
  const step = Math.ceil(Math.sqrt((image.width * image.height) / PLAN_PIXELS));
  const [width, height] = [Math.floor(image.width / step), Math.floor(image.height / step)];
  const light = new Uint8ClampedArray(width * height);
  const rims = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const colour = meanColour(image, x * step, y * step, step, gain);
      light[y * width + x] = brightness(colour);
      rims[y * width + x] = rimOf(colour);
    }
  return { width, height, step, light, rims };
}

/** For each kind of rim, the strongest lines that could be this side of a well. */
function wallsOf({ width, height, light, rims }: Plan, side: keyof Box): Wall[][] {
  const upright = side === 'left' || side === 'right';
  const [lines, length, across, along] = upright ? [width, height, 1, width] : [height, width, width, 1];
  const inward = side === 'left' || side === 'top' ? across : -across;
  // Line n runs between pixels n - 1 and n.
  const toInside = Math.min(0, inward);
  const meetings = new Uint8Array(width * height);
  const strengths = [NO_RIM, ...RIMS].map(() => new Float32Array(lines));
  for (let y = 3; y < height - 2; y++)
    for (let x = 3; x < width - 2; x++) {
      const inside = y * width + x + toInside;
      const near = inside - inward;
      const far = near - inward;
      const rim = rims[far] || rims[near] || rims[far - inward];
      if (rim === NO_RIM) continue;
      const dark = Math.min(light[inside], light[inside + inward]);
      // In our exports, a bright mark may lie right against the rim.
      const leavesViolet = rims[far] === VIOLET && rims[inside + inward] !== VIOLET;
      if (!leavesViolet && dark >= DARKER * Math.max(light[near], light[far])) continue;
      meetings[y * width + x] = rim;
      strengths[rim][upright ? x : y] += Math.max(0, light[near] - light[inside]);
    }

  return RIMS.map((rim) =>
    peaksOf(strengths[rim]).map((line) => {
      const counts = new Uint32Array(length + 1);
      for (let place = 0; place < length; place++)
        counts[place + 1] = counts[place] + Number(meetings[line * across + place * along] === rim);
      return { at: line, counts };
    })
  );
}

const peaksOf = (values: Float32Array): number[] =>
  [...values.keys()]
    .filter((at) => values[at] > values[at - 1] && values[at] >= values[at + 1])
    .sort((a, b) => values[b] - values[a])
    .slice(0, WALLS_TRIED);

const coverOf = ({ counts }: Wall, from: Wall, to: Wall): number =>
  (counts[to.at] - counts[from.at]) / (to.at - from.at);

/** The rows in a well of this shape, or 0 if no well has it. */
function rowsIn(rim: number, width: number, height: number): number {
  if (rim !== VIOLET) return Math.abs(height / width - GAME_SHAPE) < 0.05 ? VISIBLE_ROWS : 0;
  const cells = (COLUMNS * height) / width;
  const rows = Math.round(cells);
  return rows >= 1 && rows <= ROWS && Math.abs(cells - rows) < 0.3 ? rows : 0;
}

function matchesOf(rim: number, [lefts, rights, tops, bottoms]: Wall[][]): Match[] {
  const matches: Match[] = [];
  for (const left of lefts)
    for (const right of rights.filter(({ at }) => at - left.at >= LEAST_WIDTH)) {
      const spans = (wall: Wall): boolean => coverOf(wall, left, right) >= LEAST_SIDE_COVER;
      for (const top of tops.filter(spans))
        for (const bottom of bottoms.filter(spans)) {
          const rows = rowsIn(rim, right.at - left.at, bottom.at - top.at);
          if (!rows) continue;
          const uprights = [left, right].map((wall) => coverOf(wall, top, bottom));
          const cover =
            (uprights[0] + uprights[1] + coverOf(top, left, right) + coverOf(bottom, left, right)) / 4;
          if (cover < LEAST_TWIN_COVER || Math.min(...uprights) < LEAST_SIDE_COVER) continue;
          matches.push({ left: left.at, right: right.at, top: top.at, bottom: bottom.at, rim, rows, cover });
        }
    }
  return matches;
}

const widthOf = ({ left, right }: Box): number => right - left;
const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function areTwins(a: Box, b: Box): boolean {
  const gaps = [a.top - b.top, a.bottom - b.bottom, widthOf(a) - widthOf(b)];
  return gaps.every((gap) => Math.abs(gap) < 0.03 * widthOf(a));
}

function wellOf({ left, right, top, bottom, rim, rows }: Match, step: number): Well {
  const inset = rim === VIOLET ? 0 : GAME_INSET * (right - left);
  const height = ((bottom - top) * VISIBLE_ROWS * step) / rows;
  const width = (right - left - 2 * inset) * step;
  const frame = { x: (left + inset) * step, y: bottom * step - height, width, height };
  return rim === VIOLET ? { frame, ownRows: rows } : { frame, nextOn: rim === BLUE ? 'right' : 'left' };
}

/** One or two wells, left to right. Of a strip of links, it is the first, which holds the whole chain. */
export function findWells(image: Picture, gain: number): Well[] {
  const plan = planOf(image, gain);
  const sides = (['left', 'right', 'top', 'bottom'] as const).map((side) => wallsOf(plan, side));
  const matches = RIMS.flatMap((rim, order) =>
    matchesOf(
      rim,
      sides.map((walls) => walls[order])
    )
  );
  const apart: Match[] = [];
  for (const match of matches.sort((a, b) => b.cover - a.cover)) {
    const isClear = match.cover >= LEAST_COVER || apart.some((better) => areTwins(match, better));
    if (isClear && !apart.some((better) => overlap(match, better))) apart.push(match);
  }

  // The window of next pairs has a rim too, but only the other player's well is as large.
  const widest = Math.max(...apart.map(widthOf));
  const large = apart.filter((match) => widthOf(match) > 0.85 * widest);
  const own = large.filter(({ rim }) => rim === VIOLET).sort((a, b) => a.left + a.top - b.left - b.top);
  const chosen = own.length ? own.slice(0, 1) : large.slice(0, 2).sort((a, b) => a.left - b.left);
  return chosen.map((match) => wellOf(match, plan.step));
}
