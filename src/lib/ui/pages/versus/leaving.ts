// The ways out of a match.
import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
import { openCopy } from '$lib/ui/app/navigation.ts';
import { reviewMemory } from '$lib/ui/parts/match/review-memory.ts';
import { current } from '$lib/ui/parts/versus/current.ts';

/** Against the computer, the review lists the player's own turning points. */
export async function studyRound(round: number): Promise<void> {
  const { seats, controllers } = current.live!;
  const copy = await current.study(round);
  reviewMemory.seat = controllers.length > 1 ? undefined : seats[0];
  reviewMemory.isWanted = true;
  openCopy('match', copy, 'review');
}

/** A double tap must not press what the results put under the finger. */
export function endMatch(click: MouseEvent): void {
  ignoreSecondClick(click);
  current.live!.quit();
}
