import { coloursOf } from '$lib/engine/pair.ts';
import { forBoth } from '$lib/engine/seat.ts';
import { dealFor } from '$lib/engine/sequence.ts';
import { makeChapter, type Chapter, type Side } from '$lib/study/study.ts';
import type { Corrections } from './corrections.svelte.ts';

const sideOf = ({ field, queue }: Corrections): Side => ({ field, queue: queue.ok ? queue.value : [] });

/** It has no deal, so the sandbox asks before it goes on past the pairs that were read. */
export const soloOfPicture = (read: Corrections): Chapter => makeChapter(sideOf(read));

/** After its own pairs, each side gets the same new ones, in the picture's colours. */
export function matchOfPicture(read: readonly Corrections[], seed: number): Chapter {
  const deal = dealFor(
    read.flatMap(({ field, pairs }) => [...field, ...pairs.flatMap(coloursOf)]),
    seed
  );
  return { ...makeChapter(), sides: forBoth((seat) => ({ ...sideOf(read[seat]), deal })) };
}
