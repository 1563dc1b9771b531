import { untrack } from 'svelte';
import { SEATS } from '$lib/engine/seat.ts';
import type { Match } from '$lib/game/match.ts';
import type { Sounds } from '$lib/platform/sound.ts';

/** Sounds each link of either side as it comes into view. With no match there is silence. Call it while a component initialises. */
export function soundLinksOf(match: () => Match | undefined, sounds: Sounds): void {
  for (const seat of SEATS) {
    // By number, since a timeline that is worked out anew holds new objects for the same links.
    const link = $derived(match()?.sides[seat].player.scenes[0]?.link?.number);
    $effect(() => void (link && untrack(() => sounds.link(link))));
  }
}
