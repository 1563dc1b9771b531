import { clearedCells } from '../engine/chain.ts';
import { fallScenes, freeFallFrames, type Timing } from './scenes.ts';

/** A stored match is only its inputs, so one of version 1 needs the timing that it was played under. */
export const VERSION_1_TIMING: Timing = {
  splitFrames: freeFallFrames,
  linkScenes: (link) => [
    { field: link.before, popping: clearedCells(link), link, frames: 50 },
    ...fallScenes({ field: link.after, falls: link.falls }, freeFallFrames, link),
    { field: link.after, link, frames: 20 }
  ]
};
