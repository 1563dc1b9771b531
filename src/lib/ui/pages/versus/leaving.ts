// The ways out of a match.
import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
import { openCopy } from '$lib/ui/app/navigation.ts';
import { current } from '$lib/ui/parts/versus/current.ts';

export const studyRound = async (round: number): Promise<void> =>
  openCopy('match', await current.study(round), 'moves');

/** A double tap must not press what the results put under the finger. */
export function endMatch(click: MouseEvent): void {
  ignoreSecondClick(click);
  current.live!.quit();
}
