import type { Seat } from '$lib/engine/seat.ts';
import { situationOf, type Situation } from '$lib/game/situation.ts';
import { matchAt } from '$lib/match/timeline.ts';
import { whyUnsearchable } from '$lib/search/race/searchable.ts';
import type { PlannedAdvice } from '$lib/search/rival/advise.ts';
import type { RivalReason } from '$lib/search/rival/reasons.ts';
import type { CoachServices } from '../play/coach.svelte.ts';
import { Query } from '../query.svelte.ts';
import type { MatchPlayback } from './match-playback.svelte.ts';
import type { MatchSteering } from './match-steering.svelte.ts';

export type HintChoice = PlannedAdvice & { situation: Situation; reason: RivalReason };

/**
 * The rival's choice for a side's pair whenever the clock stands still, and why. The verdict and the hint both tell it, so they
 * cannot disagree. Make one while a component initialises.
 */
export class MatchHint {
  readonly advice: Query<'advise'>;
  readonly reason: Query<'explain'>;
  readonly choice: HintChoice | undefined;
  /** The choice, while it is asked for as a hint and its pair waits to be placed. */
  readonly shown: HintChoice | undefined;

  constructor(
    playback: MatchPlayback,
    steering: MatchSteering,
    addressed: () => Seat,
    { settings, search }: CoachServices
  ) {
    const situation = $derived.by(() => {
      const seat = steering.hinting ? steering.seat! : addressed();
      if (playback.moving || situationOf(playback.match, seat).own.running) return undefined;
      // Between two pairs it is about the next, as a hint would be.
      const match = matchAt(playback.timeline, Math.max(playback.instant, steering.appearance(seat) ?? 0));
      return match.sides[seat].player.falling && !whyUnsearchable(match)
        ? situationOf(match, seat)
        : undefined;
    });
    this.advice = new Query(search, 'advise', () => situation && { situation, budget: settings.strength });
    const plan = $derived(this.advice.answer?.[0]);
    this.reason = new Query(search, 'explain', () => situation && plan && { situation, plan });
    this.choice = $derived(
      situation && plan && this.reason.answer && { ...plan, situation, reason: this.reason.answer }
    );
    this.shown = $derived(steering.hinting && steering.pose ? this.choice : undefined);
  }

  get waiting(): boolean {
    return this.advice.waiting || this.reason.waiting;
  }
}
