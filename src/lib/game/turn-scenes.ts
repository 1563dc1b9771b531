// The scenes of a move in a game, at the game's own pace.
import type { Link } from '../engine/chain.ts';
import { STANDARD_GRID } from '../engine/grid.ts';
import type { Turn } from '../engine/play.ts';
import { splitFrames } from '../engine/timing.ts';
import { type Scene, type Timing, fallScenes, scenesOfLink } from './scenes.ts';

export const framesOfScenes = (scenes: readonly Scene[]): number =>
  scenes.reduce((sum, { frames }) => sum + frames, 0);

/** For play with pairs, which is on the 6 × 12 field. */
export const linkScenes = (link: Link): Scene[] => scenesOfLink(link, STANDARD_GRID);

export const GAME_TIMING: Timing = { splitFrames, linkScenes };

/** A whole move: the split, a rest of `landingFrames`, the chain, and any ojama. */
export function turnScenes(
  { landing, chain, ojamaFall }: Turn,
  landingFrames: number = 0,
  timing: Timing = GAME_TIMING
): Scene[] {
  return [
    ...fallScenes(landing, timing.splitFrames),
    ...(landingFrames ? [{ field: landing.field, frames: landingFrames }] : []),
    ...chain.links.flatMap(timing.linkScenes),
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
