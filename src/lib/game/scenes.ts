import { clearedCells, type Chain, type Link } from '../engine/chain.ts';
import type { Field } from '../engine/field.ts';
import type { Settled } from '../engine/gravity.ts';
import { STANDARD_GRID, gridOf, type Grid } from '../engine/grid.ts';
import { LINK_PHASES, longestFall } from '../engine/timing.ts';

export const FRAMES_PER_SECOND = 60;
const QUICK_POP_FRAMES = 14;
const QUICK_FALL_FRAMES = 9;

/** A stretch of time in which the field shows one thing: a pop, a fall or a rest. */
export interface Scene {
  field: Field;
  frames: number;
  popping?: readonly number[];
  falls?: Settled['falls'];
  /** The link that this scene belongs to. */
  link?: Link;
}

export const sceneMilliseconds = (scene: Scene, speed: number = 1): number =>
  (scene.frames * 1000) / FRAMES_PER_SECOND / speed;

/** How long splits and links take. */
export interface Timing {
  splitFrames: (rows: number) => number;
  linkScenes: (link: Link) => Scene[];
}

/** A free fall speeds up: 10 frames for one row, 20 for four, 30 for nine. */
export const freeFallFrames = (rows: number): number => Math.ceil(10 * Math.sqrt(rows));

/** One scene, timed by the longest fall, or none if nothing falls. */
export function fallScenes(
  { field, falls }: Settled,
  framesFor: (rows: number) => number = freeFallFrames,
  link?: Link,
  grid: Grid = STANDARD_GRID
): Scene[] {
  const rows = longestFall(falls, grid);
  return rows ? [{ field, falls, link, frames: framesFor(rows) }] : [];
}

/** A link at the game's own timing. The scenes add up to `link.frames`. */
export function scenesOfLink(link: Link, grid: Grid): Scene[] {
  const { pop, gap, fallPerRow, settle } = LINK_PHASES;
  const { before, after, falls } = link;
  const unfallen = [...after];
  for (const { to } of falls) unfallen[to] = '.';
  for (const { from, to } of falls) unfallen[from] = after[to];
  const scenes: Scene[] = [
    { field: before, popping: clearedCells(link), link, frames: pop },
    { field: unfallen, link, frames: gap },
    ...fallScenes({ field: after, falls }, (rows) => fallPerRow * rows, link, grid)
  ];
  if (falls.length) scenes.push({ field: after, link, frames: settle });
  return scenes;
}

/** What plays on stepping forward from `step`: floating puyos fall, or a link pops quickly. */
export function stepScenes(chain: Chain, step: number): Scene[] {
  const quickly = (): number => QUICK_FALL_FRAMES;
  const grid = gridOf(chain.rules);
  if (step === 0) return fallScenes(chain.start, quickly, undefined, grid);
  const link = chain.links[step - 1];
  return [
    { field: link.before, popping: clearedCells(link), link, frames: QUICK_POP_FRAMES },
    ...fallScenes({ field: link.after, falls: link.falls }, quickly, link, grid)
  ];
}

/** The rest of a chain from `step`, at the game's own timing. */
export function chainScenes(chain: Chain, step: number): Scene[] {
  const grid = gridOf(chain.rules);
  const links = chain.links.slice(Math.max(0, step - 1)).flatMap((link) => scenesOfLink(link, grid));
  return step === 0 ? [...fallScenes(chain.start, freeFallFrames, undefined, grid), ...links] : links;
}
