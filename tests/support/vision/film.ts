// Films live rounds as a game would show them, and checks a reading against what was played.
import { columnOf, rowOf, type Cell } from '../../../src/lib/engine/field.ts';
import { landPair } from '../../../src/lib/engine/landing.ts';
import { CHILD_OFFSET, coloursOf } from '../../../src/lib/engine/pair.ts';
import { pairDue, type Turn } from '../../../src/lib/engine/play.ts';
import { scatteredRandom } from '../../../src/lib/engine/random.ts';
import { sunkRows } from '../../../src/lib/game/falling.ts';
import type { Match } from '../../../src/lib/game/match.ts';
import type { Player } from '../../../src/lib/game/player.ts';
import type { Scene } from '../../../src/lib/game/scenes.ts';
import { timelineOf } from '../../../src/lib/match/timeline.ts';
import type { Chapter } from '../../../src/lib/study/study.ts';
import type { Frame, Picture } from '../../../src/lib/vision/picture/pixels.ts';
import { isDoubtful } from '../../../src/lib/vision/video/doubts.ts';
import { blank, drawMatch, drawPuyo } from './draw-picture.ts';

/** A puyo on the screen. Its place is in columns and rows, and its size in cells. */
export interface Figure {
  cell: Cell;
  column: number;
  row: number;
  size: number;
}

/** A screen with empty wells, and a few pictures of each kind of puyo. */
export interface Scenery {
  backdrop: Picture;
  frames: readonly Frame[];
  sprites: Partial<Record<Cell, Picture[]>>;
}

const figureAt = (index: number, cell: Cell, size: number = 1): Figure => ({
  cell,
  column: columnOf(index),
  row: rowOf(index),
  size
});

function pairInAir({ falling, setup, position }: Player): Figure[] {
  if (!falling) return [];
  const { column, row, direction } = falling.pose;
  const pair = pairDue(setup, position)!;
  const [axis, child] = coloursOf(pair);
  const { columns, rows } = CHILD_OFFSET[direction];
  const height = row - sunkRows(falling);
  return [
    ...landPair(position.field, pair, falling.pose).halves.map(({ index, cell }) =>
      figureAt(index, cell, 0.36)
    ),
    { cell: axis, column, row: height, size: 1 },
    { cell: child, column: column + columns, row: height + rows, size: 1 }
  ];
}

/** The puyos of a field, with the pair in the air, its landing dots, and whatever blinks, bursts or falls. */
export function figuresOf(player: Player): Figure[] {
  const scene: Scene = player.scenes[0] ?? { field: player.position.field, frames: 1 };
  const { field, frames, popping = [], falls = [] } = scene;
  const now = player.sceneFrame;
  const resting = field.flatMap((cell, index): Figure[] => {
    if (cell === '.') return [];
    const figure = figureAt(index, cell);
    const fall = falls.find(({ to }) => to === index);
    if (fall)
      return [{ ...figure, row: figure.row + (rowOf(fall.from) - figure.row) * (1 - (now / frames) ** 2) }];
    if (!popping.includes(index) || now < 7) return [figure];
    if (now < 30) return now < 24 && now % 3 === 0 ? [] : [figure];
    const flown = (now - 28) / 9;
    return [0, 1, 2, 3, 4].map((nth) => ({
      cell,
      column: figure.column + flown * Math.cos(index + 1.26 * nth),
      row: figure.row + flown * Math.sin(index + 1.26 * nth),
      size: 0.55
    }));
  });
  return [...resting, ...pairInAir(player)];
}

/** Gives each pixel of `area` that lies within `clip` the colour that `paint` finds for its place, from 0 to 1. */
function paintIn(
  image: Picture,
  area: Frame,
  clip: Frame,
  paint: (x: number, y: number) => number | undefined
): void {
  const pixels = new Uint32Array(image.data.buffer);
  const [left, right] = [Math.max(area.x, clip.x), Math.min(area.x + area.width, clip.x + clip.width)];
  const [top, bottom] = [Math.max(area.y, clip.y), Math.min(area.y + area.height, clip.y + clip.height)];
  for (let y = Math.ceil(top); y < bottom; y++)
    for (let x = Math.ceil(left); x < right; x++) {
      const colour = paint((x - area.x) / area.width, (y - area.y) / area.height);
      if (colour !== undefined) pixels[y * image.width + x] = colour;
    }
}

function areaOf(frame: Frame, column: number, row: number, columns: number, rows: number): Frame {
  const [across, down] = [frame.width / 6, frame.height / 12];
  return {
    x: frame.x + (column - 0.5 - columns / 2) * across,
    y: frame.y + (12.5 - row - rows / 2) * down,
    width: columns * across,
    height: rows * down
  };
}

/** Outlined strokes in the place of letters. Pixels are in the byte order of ImageData. */
function paintCaption(image: Picture, frame: Frame, area: Frame, ink: number): void {
  paintIn(image, area, frame, (x, y) => {
    const stroke = Math.abs(Math.sin(19 * x + 2 * Math.sin(7 * y)) * Math.cos(5 * y));
    return stroke > 0.45 ? ink : stroke > 0.3 ? 0xffffffff : stroke > 0.2 ? 0xff302020 : undefined;
  });
}

function paintSide(
  image: Picture,
  { sprites }: Scenery,
  frame: Frame,
  player: Player,
  instant: number
): void {
  const [scene] = player.scenes;
  const shakes =
    player.lastTurn?.move.kind === 'ojama' && !player.scenes.length && (player.falling?.pose.row ?? 0) > 10;
  const shift = shakes ? 0.2 * Math.sin(instant) : 0;
  for (const { cell, column, row, size } of figuresOf(player)) {
    const choice = sprites[cell]!;
    const { width, height, data } = choice[Math.abs(Math.round(column + 6 * row)) % choice.length];
    const pixels = new Uint32Array(data.buffer);
    paintIn(image, areaOf(frame, column + shift / 2, row + shift, size, size), frame, (x, y) =>
      Math.hypot(x - 0.5, y - 0.5) < 0.47
        ? pixels[Math.floor(y * height) * width + Math.floor(x * width)]
        : undefined
    );
  }
  if (scene?.link && !(scene.popping && player.sceneFrame < 30)) {
    const [index] = scene.link.groups[0].cells;
    paintCaption(image, frame, areaOf(frame, columnOf(index), rowOf(index) + 1, 3.2, 1.3), 0xff20a0ff);
  }
  if (player.position.allClearHeld) paintCaption(image, frame, areaOf(frame, 3.5, 9.5, 5, 1.6), 0xff30d0ff);
}

export function pictureOf(scenery: Scenery, match: Match): Picture {
  const image = { ...scenery.backdrop, data: scenery.backdrop.data.slice() };
  scenery.frames.forEach((frame, seat) =>
    paintSide(image, scenery, frame, match.sides[seat].player, match.frame)
  );
  return image;
}

/** Blocks of colour, which are shuffled by `page`. */
export function menuOf({ backdrop: { width, height } }: Scenery, page: number): Picture {
  const image = blank(width, height, '#102040');
  const inks = scatteredRandom(page).shuffled([0xff3030e0, 0xff30c030, 0xffe08020, 0xff20d0f0, 0xffd0d0d0]);
  const whole = { x: 0, y: 0, width, height };
  paintIn(image, whole, whole, (x, y) =>
    (9 * y) % 1 < 0.7 ? inks[Math.floor(9 * y + 3 * x) % 5] : undefined
  );
  return image;
}

/** Our own drawing of a match, `width` pixels wide. */
export function drawnScenery(width: number): Scenery {
  const { image, frames } = drawMatch([[], []], width);
  const spriteOf = (cell: Cell): Picture => {
    const sprite = blank(24, 24, '#303030');
    drawPuyo(sprite, { x: 0, y: -11 * 24, width: 6 * 24, height: 12 * 24 }, 0, cell);
    return sprite;
  };
  const sprites = Object.fromEntries([...'RGBYPO'].map((cell) => [cell, [spriteOf(cell as Cell)]]));
  return { backdrop: image, frames, sprites };
}

/** What a move brings into view. */
function landedIn({ pair, landing, ojamaFall }: Turn): string {
  const cells = pair ? landPairOf(landing) : ojamaFall.falls.map(({ to }) => ({ index: to, cell: 'O' }));
  return cells
    .filter(({ index }) => index < 72)
    .map(({ index, cell }) => cell + index)
    .sort()
    .join();
}

const landPairOf = (landing: Turn['landing']) => (landing as ReturnType<typeof landPair>).halves;

export interface Tally {
  played: number;
  right: number;
  /** Moves that were not played, and are not marked as doubtful. */
  wrong: string[];
  doubts: number;
}

/** Compares a chapter with the round that ended as `match`. The chapter's frame 0 is `offset` seconds into the round. */
export function tally(match: Match, chapter: Chapter, offset: number): Tally {
  const result: Tally = { played: 0, right: 0, wrong: [], doubts: chapter.tree.filter(isDoubtful).length };
  const { moves } = timelineOf(chapter, chapter.tree);
  match.sides.forEach(({ turns }, seat) => {
    const played = turns.filter(({ turn }) => landedIn(turn));
    result.played += played.length;
    let from = 0;
    for (const { node, turn } of moves.filter(
      (move) => move.seat === seat && move.turn.move.kind !== 'edit'
    )) {
      const isOnTime = (frame: number): boolean =>
        !node.frame || Math.abs(node.frame + 60 * offset - frame) < 60;
      const at = played.findIndex(
        (real, nth) => nth >= from && landedIn(real.turn) === landedIn(turn) && isOnTime(real.frame)
      );
      if (at >= 0) [from, result.right] = [at + 1, result.right + 1];
      else if (!isDoubtful(node))
        result.wrong.push(`${landedIn(turn)} of side ${seat + 1} at frame ${node.frame}`);
    }
  });
  return result;
}
