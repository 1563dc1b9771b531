import type { Chapter } from '$lib/study/study.ts';
import { nodeOf } from '$lib/study/tree.ts';
import { placesOf, type Place } from '$lib/vision/video/checking.ts';

/** The player's earlier correction of a place, or else the place. Unlike the reader's edits, a correction has no time. */
export function asCorrected(chapter: Chapter, place: Place): Place {
  const correction = placesOf(chapter, place.seat, place.node).find(({ node }) => {
    const made = nodeOf(chapter.tree, node);
    return made?.parent === place.node && made.move.kind === 'edit' && made.frame === undefined;
  });
  return correction ?? place;
}
