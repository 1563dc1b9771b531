import type { Seat } from '$lib/engine/seat.ts';
import type { RoundSlip } from '$lib/search/review/round/slip.ts';
import type { TurningPoint } from '$lib/search/review/round/turning-points.ts';

/** What outlasts the page, so that a review is still there after one of its points has been tried again. */
export class ReviewMemory {
  /** The line, by its chapter's place and its last move. `key` tells whether it has changed since. */
  asked: { place: string; leaf: number; key: string } | undefined = $state.raw();
  points: TurningPoint[] | undefined = $state.raw();
  /** The side whose points are listed, or else both. */
  seat: Seat | undefined = $state();
  /** The match page is to review its line as it opens, unless a review of that chapter stands. */
  isWanted: boolean = false;
  /** By question, so that a stopped review goes on where it was, and that of a branch costs only its own moves. */
  readonly verdicts = new Map<string, RoundSlip | undefined>();
}
