import { clearedCells, type Chain, type Link } from '../engine/chain.ts';
import { rowOf, type Field } from '../engine/field.ts';
import type { Settled } from '../engine/gravity.ts';
import type { Turn } from '../engine/play.ts';

export const FRAMES_PER_SECOND = 60;
const POP_FRAMES = 50;
const SETTLE_FRAMES = 20;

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

/** A free fall speeds up: 10 frames for one row, 20 for four, 30 for nine. */
const fallFrames = (rows: number): number => Math.ceil(10 * Math.sqrt(rows));

function fallScenes({ field, falls }: Settled, link?: Link): Scene[] {
  const rows = Math.max(0, ...falls.map(({ from, to }) => rowOf(from) - rowOf(to)));
  return rows ? [{ field, falls, link, frames: fallFrames(rows) }] : [];
}

export function linkScenes(link: Link): Scene[] {
  return [
    { field: link.before, popping: clearedCells(link), link, frames: POP_FRAMES },
    ...fallScenes({ field: link.after, falls: link.falls }, link),
    { field: link.after, link, frames: SETTLE_FRAMES }
  ];
}

/** What plays on stepping forward to `step`. Floating puyos fall before the first link. */
export function stepScenes(chain: Chain, step: number): Scene[] {
  return [...(step === 1 ? fallScenes(chain.start) : []), ...linkScenes(chain.links[step - 1])];
}

/** A whole move: the split, a rest of `landingFrames`, the chain, and any ojama. */
export function turnScenes({ landing, chain, ojamaFall }: Turn, landingFrames: number = 0): Scene[] {
  return [
    ...fallScenes(landing),
    ...(landingFrames ? [{ field: landing.field, frames: landingFrames }] : []),
    ...chain.links.flatMap(linkScenes),
    ...fallScenes(ojamaFall)
  ];
}

/** The link that starts to pop as a field goes from one run of scenes to the next, if one does. */
export function linkBegun([was]: readonly Scene[], [now]: readonly Scene[]): Link | undefined {
  return now !== was && now?.popping ? now.link : undefined;
}

/** The links that have yet to start, after the scene in view. */
export const linksToCome = (scenes: readonly Scene[]): Link[] =>
  scenes.slice(1).flatMap(({ popping, link }) => (popping ? [link!] : []));
